import { ImageOff, ImagePlus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WorldMap } from '#shared/model';
import { SpanMenu } from '../../spread';
import { Button, MenuButton, type MenuItem, Row, Spacer, useKeys } from '../../ui';
import { act } from '../../widgets';
import { showOnMap } from '../showing';
import { take, type Tool, useHand } from './hand';
import { choosePicture } from './picture';
import { startPinning } from './pinning';
import { type ToolId, TOOLS } from './tools';

function takeUp(id: ToolId): void {
  if (id === 'pin') startPinning();
  else take(id);
  if (id !== 'select') showOnMap(undefined);
}

export function Toolbar({ map }: { map: WorldMap }): ReactNode {
  const inHand = useHand(({ tool }) => tool);
  const offered = (Object.entries(TOOLS) as [ToolId, Tool][]).filter(
    ([, { isOffered }]) => isOffered?.(map) !== false,
  );
  const keyed = offered.filter(([, { key }]) => key);
  useKeys(Object.fromEntries(keyed.map(([id, { key = '' }]) => [key, () => takeUp(id)])));

  const items: MenuItem[] = [
    {
      label: map.picture ? 'Replace the picture…' : 'Add a picture…',
      icon: ImagePlus,
      onAction: choosePicture,
    },
    ...offered.flatMap(([id, { key, label, icon }]) =>
      key ? [] : { label, icon, onAction: () => takeUp(id) },
    ),
    {
      label: 'Remove the picture',
      icon: ImageOff,
      isDisabled: !map.picture,
      onAction: () => act({ type: 'setPicture', picture: null }),
    },
    {
      label: 'Remove the map',
      description: 'Places and ways stay, with their miles.',
      icon: Trash2,
      isDanger: true,
      onAction: () => act({ type: 'removeMap' }) && showOnMap(undefined),
    },
  ];

  return (
    <Row gap={1}>
      {keyed.map(([id, { label, icon, key }]) => (
        <Button
          key={id}
          size="small"
          variant={id === inHand ? 'primary' : 'plain'}
          icon={icon}
          keyHint={key}
          aria-pressed={id === inHand}
          onPress={() => takeUp(id)}
        >
          {label}
        </Button>
      ))}
      <Spacer />
      <SpanMenu size="small" />
      <MenuButton size="small" hideLabel label="More for the map" items={items} />
    </Row>
  );
}
