import { MapPin, User } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId } from '#shared/core';
import { searchPlaces } from '#shared/views/journal';
import { everyoneIn } from '#shared/world';
import { dispatch, useCampaign } from '../store';
import { Card, Grid, Panel, SearchField, Text, useFocus, useShowMore } from '../ui';
import { NoteField } from '../widgets';

const PLACES_AT_FIRST = 30;

interface NoteCardsProps {
  of: readonly { id: string; name: string; notes: string }[];
  /** The command that keeps a note. */
  type: 'editPlace' | 'editCharacter';
}

function NoteCards({ of, type }: NoteCardsProps): ReactNode {
  return (
    <Grid min={290}>
      {of.map(({ id, name, notes }) => (
        <Card key={id} title={name}>
          <NoteField
            label={`Notes on ${name}`}
            value={notes}
            onCommit={(text) => dispatch({ type, id, changes: { notes: text } })}
          />
        </Card>
      ))}
    </Grid>
  );
}

/** The places of this journey and then any other with a note, or those that a search finds. */
function PlaceNotes(): ReactNode {
  const [text, setText] = useState(useFocus().id ?? '');
  const all = useCampaign(({ world }) => world.places);
  const onJourney = useCampaign(({ origin, legs }) => [origin, ...legs].map(({ to }) => to.id));
  const places = text.trim()
    ? searchPlaces(all, text)
    : [...new Set([...onJourney.flatMap((id) => byId(all, id) ?? []), ...all.filter(({ notes }) => notes)])];
  const [shown, more] = useShowMore(places, PLACES_AT_FIRST);
  const search = <SearchField label="Search places" width={210} value={text} onChange={setText} />;
  return (
    <Panel bare title="Places" icon={MapPin} actions={search}>
      <NoteCards of={shown} type="editPlace" />
      {places.length === 0 && <Text tone="faint">No place matches.</Text>}
      {more}
    </Panel>
  );
}

export function NotesTab(): ReactNode {
  const party = useCampaign((campaign) =>
    everyoneIn(campaign).map(({ id, name, notes }) => ({ id, name, notes })),
  );
  return (
    <>
      <Text tone="soft">
        These are for you alone. They close your own recap, and are never in the players’.
      </Text>
      {party.length > 0 && (
        <Panel bare title="Characters" icon={User}>
          <NoteCards of={party} type="editCharacter" />
        </Panel>
      )}
      <PlaceNotes />
    </>
  );
}
