import { type ReactNode, useMemo, useState } from 'react';
import { excerptOf, searchPlaces } from '#shared/views/journal';
import { hexCalled, hexKey, hexNumber, isScaleGuessed, notedHexes } from '#shared/world';
import { useCampaign } from '../../store';
import { Button, Form, LinkButton, Notice, Panel, SearchField, Text, useShowMore } from '../../ui';
import { type MapFeature, showOnMap } from '../showing';
import world from '../World.module.css';
import { take } from './hand';
import { Tray } from './Tray';

const AT_FIRST = 8;

type Found = MapFeature & { name: string; notes: string };

function useFound(text: string): Found[] {
  const { places, ways, hexes } = useCampaign(({ world }) => ({
    places: world.places,
    ways: world.ways,
    hexes: world.map?.hexes,
  }));
  return useMemo(() => {
    if (!text.trim()) return [];
    const hex = hexes && hexCalled(hexes, text);
    const called = hex ? [{ id: hexKey(hex), name: `Hex ${hexNumber(hexes, hex)}`, notes: '' }] : [];
    const among = (list: Found['list'], records: readonly Omit<Found, 'list'>[]): Found[] =>
      records.map(({ id, name, notes }) => ({ list, id, name, notes }));
    const noted = searchPlaces(notedHexes(hexes), text).filter(({ id }) => id !== called[0]?.id);
    return [
      ...among('hexes', called),
      ...among('places', searchPlaces(places, text)),
      ...among('hexes', noted),
      ...among('ways', searchPlaces(ways, text)),
    ];
  }, [text, places, ways, hexes]);
}

function Finder(): ReactNode {
  const [text, setText] = useState('');
  const [found, more] = useShowMore(useFound(text), AT_FIRST);
  return (
    <Panel aria-label="Find on the map">
      <Form onSubmit={() => found[0] && showOnMap(found[0])}>
        <SearchField label="Find a place, way, hex or note" value={text} onChange={setText} />
      </Form>
      <ul className={world.ways}>
        {found.map((each) => (
          <li key={`${each.list} ${each.id}`}>
            <LinkButton onPress={() => showOnMap(each)}>{each.name}</LinkButton>
            <small>{excerptOf(each.notes, text)}</small>
          </li>
        ))}
      </ul>
      {more}
      <Text as="p" size="small" tone="faint">
        {text.trim() && found.length === 0
          ? 'Nothing matches.'
          : 'Click anything on the map to edit it. Drag a pin to move it, drag the ground to pan, and scroll to zoom.'}
      </Text>
    </Panel>
  );
}

/** What stands beside the map while nothing is selected. */
export function Contents(): ReactNode {
  const isGuessed = useCampaign(({ world: { map } }) => map !== null && isScaleGuessed(map));
  return (
    <>
      {isGuessed && (
        <Notice
          tone="warn"
          actions={
            <Button size="small" onPress={() => take('scale')}>
              Set the scale
            </Button>
          }
        >
          Distances are a guess until you set the scale.
        </Notice>
      )}
      <Finder />
      <Tray />
    </>
  );
}
