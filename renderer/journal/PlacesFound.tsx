import { MapPin } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { excerptOf, searchPlaces } from '#shared/views/journal';
import { useCampaign } from '../store';
import { goTo, LinkButton, Notice, Text } from '../ui';
import styles from './Journal.module.css';

const MOST_SHOWN = 3;

/** The places whose names or notes hold what is being looked for. */
export function PlacesFound({ text }: { text: string }): ReactNode {
  const places = useCampaign(({ world }) => world.places);
  const found = useMemo(() => (text.trim() ? searchPlaces(places, text) : []), [places, text]);
  if (found.length === 0) return null;
  return (
    <Notice tone="neutral" icon={MapPin}>
      <ul className={styles.places} aria-label="Places found">
        {found.slice(0, MOST_SHOWN).map(({ id, name, notes }) => (
          <li key={id}>
            <LinkButton onPress={() => goTo('world', { tab: 'places', id })}>{name}</LinkButton>{' '}
            <Text tone="soft">{excerptOf(notes, text)}</Text>
          </li>
        ))}
      </ul>
      {found.length > MOST_SHOWN && (
        <LinkButton onPress={() => goTo('journal', { tab: 'notes', id: text })}>
          All {found.length.toLocaleString('en-GB')} places
        </LinkButton>
      )}
    </Notice>
  );
}
