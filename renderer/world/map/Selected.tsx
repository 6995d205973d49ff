import { MapPinOff, MapPinPlus, Minus, Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Place, Way } from '#shared/model';
import { hexOfKey, lineOfWay } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, Row, Text } from '../../ui';
import { act } from '../../widgets';
import { PlaceEditor } from '../PlaceEditor';
import { type MapFeature, showOnMap } from '../showing';
import { WayEditor } from '../WayEditor';
import { take } from './hand';
import { HexEditor } from './HexEditor';

function PinButton({ place: { id, onMap } }: { place: Place }): ReactNode {
  return onMap ? (
    <Button variant="quiet" icon={MapPinOff} onPress={() => act({ type: 'pinPlace', id, at: null })}>
      Unpin
    </Button>
  ) : (
    <Button icon={MapPinPlus} onPress={() => take('pin', { placeId: id })}>
      Pin it
    </Button>
  );
}

function LineButtons({ way }: { way: Way }): ReactNode {
  const { id, fromId, bends } = way;
  const isDrawn = useCampaign(({ world }) => lineOfWay(world.places, way) !== undefined);
  if (!isDrawn) return <Text tone="faint">It is drawn once both its places are pinned.</Text>;
  return (
    <Row>
      <Button size="small" icon={Spline} onPress={() => take('way', { wayId: id, placeId: fromId })}>
        Draw it again
      </Button>
      {bends.length > 0 && (
        <Button
          size="small"
          variant="quiet"
          icon={Minus}
          onPress={() => act({ type: 'bendWay', id, bends: [] })}
        >
          Straighten
        </Button>
      )}
    </Row>
  );
}

/** The editor of what is selected on the map. */
export function Selected({ list, id }: MapFeature): ReactNode {
  const place = useCampaign(({ world }) => list === 'places' && byId(world.places, id));
  const way = useCampaign(({ world }) => list === 'ways' && byId(world.ways, id));
  const hex = list === 'hexes' && hexOfKey(id);
  if (place)
    return (
      <PlaceEditor place={place} show={showOnMap}>
        <PinButton place={place} />
      </PlaceEditor>
    );
  if (way)
    return (
      <WayEditor way={way} show={showOnMap}>
        <LineButtons way={way} />
      </WayEditor>
    );
  return hex && <HexEditor hex={hex} isOnMap />;
}
