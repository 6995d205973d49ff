import { MapPin } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { formatNumber } from '#shared/core';
import { excerptOf, searchPlaces } from '#shared/views/journal';
import { notedHexes } from '#shared/world';
import { wordsOfPerson } from '../people';
import { useCampaign } from '../store';
import { goTo, LinkButton, Notice, Text } from '../ui';
import styles from './Journal.module.css';

const MOST_SHOWN = 3;

/** The people, places and hexes whose names or notes hold what is being looked for. */
export function PlacesFound({ text }: { text: string }): ReactNode {
  const places = useCampaign(({ world }) => world.places);
  const hexes = useCampaign(({ world }) => world.map?.hexes);
  const people = useCampaign(({ world }) => world.people);
  const [found = [], noted = [], cards = []] = useMemo(
    () =>
      text.trim()
        ? [
            searchPlaces(places, text),
            searchPlaces(notedHexes(hexes), text),
            searchPlaces(
              people.map((person) => ({ ...person, notes: wordsOfPerson(person) })),
              text,
            ),
          ]
        : [],
    [places, hexes, people, text],
  );
  if (found.length + noted.length + cards.length === 0) return null;
  return (
    <Notice tone="neutral" icon={MapPin}>
      <ul className={styles.places} aria-label="Places found">
        {Object.entries({ people: cards, places: found, hexes: noted }).map(([tab, records]) =>
          records.slice(0, MOST_SHOWN).map(({ id, name, notes }) => (
            <li key={id}>
              <LinkButton onPress={() => goTo('world', { tab, id })}>{name}</LinkButton>{' '}
              <Text tone="soft">{excerptOf(notes, text)}</Text>
            </li>
          )),
        )}
      </ul>
      {cards.length > MOST_SHOWN && (
        <Text as="p" tone="soft">
          {formatNumber(cards.length)} people match. Search them all on{' '}
          <LinkButton onPress={() => goTo('world', { tab: 'people' })}>People</LinkButton>.
        </Text>
      )}
      {found.length > MOST_SHOWN && (
        <LinkButton onPress={() => goTo('journal', { tab: 'notes', id: text })}>
          All {formatNumber(found.length)} places
        </LinkButton>
      )}
      {noted.length > MOST_SHOWN && (
        <Text tone="soft">
          {formatNumber(noted.length)} hexes match. Search them all on{' '}
          <LinkButton onPress={() => goTo('world', { tab: 'hexes' })}>Hex notes</LinkButton>.
        </Text>
      )}
    </Notice>
  );
}
