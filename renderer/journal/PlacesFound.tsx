import { MapPin } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { excerptOf, searchPlaces } from '#shared/views/journal';
import { notedHexes } from '#shared/world';
import { useCampaign } from '../store';
import { goTo, LinkButton, Notice, Text } from '../ui';
import styles from './Journal.module.css';

const MOST_SHOWN = 3;

/** The places and hexes whose names or notes hold what is being looked for. */
export function PlacesFound({ text }: { text: string }): ReactNode {
  const places = useCampaign(({ world }) => world.places);
  const hexes = useCampaign(({ world }) => world.map?.hexes);
  const [found = [], noted = []] = useMemo(
    () => (text.trim() ? [searchPlaces(places, text), searchPlaces(notedHexes(hexes), text)] : []),
    [places, hexes, text],
  );
  if (found.length + noted.length === 0) return null;
  return (
    <Notice tone="neutral" icon={MapPin}>
      <ul className={styles.places} aria-label="Places found">
        {Object.entries({ places: found, hexes: noted }).map(([tab, records]) =>
          records.slice(0, MOST_SHOWN).map(({ id, name, notes }) => (
            <li key={id}>
              <LinkButton onPress={() => goTo('world', { tab, id })}>{name}</LinkButton>{' '}
              <Text tone="soft">{excerptOf(notes, text)}</Text>
            </li>
          )),
        )}
      </ul>
      {found.length > MOST_SHOWN && (
        <LinkButton onPress={() => goTo('journal', { tab: 'notes', id: text })}>
          All {found.length.toLocaleString('en-GB')} places
        </LinkButton>
      )}
      {noted.length > MOST_SHOWN && (
        <Text tone="soft">
          {noted.length.toLocaleString('en-GB')} hexes match. Search them all on{' '}
          <LinkButton onPress={() => goTo('world', { tab: 'hexes' })}>Hex notes</LinkButton>.
        </Text>
      )}
    </Notice>
  );
}
