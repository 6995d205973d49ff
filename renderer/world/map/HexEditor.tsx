import { Hash, Locate, MapPinPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Hex } from '#shared/model';
import { centreOf, countryIdAt, hasHex, hexAt, hexKey, hexNumber, isSameHex } from '#shared/world';
import { dispatch, useCampaign } from '../../store';
import { Button, IconButton, LinkButton, Panel, Row, Text, TextArea } from '../../ui';
import { act, CountrySelect } from '../../widgets';
import { showOnMap } from '../showing';
import { NumberDialog } from './NumberDialog';
import { pinAt } from './pinning';

export function HexEditor({ hex, isOnMap }: { hex: Hex; isOnMap: boolean }): ReactNode {
  const { map, places } = useCampaign(({ world }) => ({ map: world.map, places: world.places }));
  const [isNumbering, setNumbering] = useState(false);
  if (!map?.hexes || !hasHex(map.hexes, hex)) return null;
  const { grid, hexes } = map;
  const inside = places.filter(({ onMap }) => onMap && isSameHex(hexAt(grid, onMap), hex));
  const locate = (): void => showOnMap({ list: 'hexes', id: hexKey(hex) });
  return (
    <Panel
      title={`Hex ${hexNumber(hexes, hex)}`}
      actions={!isOnMap && <IconButton icon={Locate} label="Show on the map" onPress={locate} />}
    >
      <CountrySelect
        label="Country"
        placeholder="Off the map"
        value={countryIdAt(hexes, hex)}
        onChange={(countryId) => act({ type: 'paintHexes', hexes: [hex], countryId })}
      />
      <TextArea
        label="Notes on the hex"
        rows={5}
        placeholder="Your notes, in Markdown. The players never see them."
        value={hexes.notes.find((note) => isSameHex(note.hex, hex))?.text ?? ''}
        onCommit={(text) => dispatch({ type: 'noteHex', hex, text })}
      />
      {inside.length > 0 && (
        <Row>
          <Text tone="soft">In it:</Text>
          {inside.map(({ id, name }) => (
            <LinkButton key={id} onPress={() => showOnMap({ list: 'places', id })}>
              {name}
            </LinkButton>
          ))}
        </Row>
      )}
      <Row>
        <Button size="small" icon={MapPinPlus} onPress={() => pinAt(centreOf(grid, hex))}>
          Add a place here
        </Button>
        <Button size="small" variant="quiet" icon={Hash} onPress={() => setNumbering(true)}>
          Set its number…
        </Button>
      </Row>
      {isNumbering && <NumberDialog map={map} hexes={hexes} hex={hex} onClose={() => setNumbering(false)} />}
    </Panel>
  );
}
