import { FileUp, Hexagon, ImagePlus, Map } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, EmptyState, request } from '../../ui';
import { BEGINNINGS } from '../beginnings';
import { choosePicture } from './picture';

/** The Map tab of a world that has no map. */
export function Start(): ReactNode {
  return (
    <EmptyState
      icon={Map}
      title="Give your world a map"
      actions={
        <>
          <Button variant="primary" icon={ImagePlus} onPress={choosePicture}>
            Choose a picture…
          </Button>
          <Button icon={Hexagon} onPress={BEGINNINGS.hexes.begin}>
            Start with blank hexes
          </Button>
          <Button icon={FileUp} onPress={() => request('import')}>
            Import a map file…
          </Button>
        </>
      }
    >
      Drop or paste a picture of your map here: a PNG, JPEG or WebP. Or paint hexes, or bring a world in from
      Azgaar’s generator, Text Mapper or Worldographer.
    </EmptyState>
  );
}
