import { MapPin, User } from 'lucide-react';
import type { ReactNode } from 'react';
import { everyoneIn } from '#shared/world';
import { dispatch, useCampaign } from '../store';
import { Card, Grid, Panel, Text } from '../ui';
import { NoteField } from '../widgets';

export function NotesTab(): ReactNode {
  const party = useCampaign((campaign) =>
    everyoneIn(campaign).map(({ id, name, notes }) => ({ id, name, notes })),
  );
  const places = useCampaign(({ origin, legs }) => [
    ...new Set([origin, ...legs].flatMap(({ to, isCutShort }) => (isCutShort ? [] : to))),
  ]);
  return (
    <>
      <Text tone="soft">
        These are for you alone. They close your own recap, and are never in the players’.
      </Text>
      {party.length > 0 && (
        <Panel bare title="Characters" icon={User}>
          <Grid min={290}>
            {party.map(({ id, name, notes }) => (
              <Card key={id} title={name}>
                <NoteField
                  label={`Notes on ${name}`}
                  value={notes}
                  onCommit={(text) => dispatch({ type: 'editCharacter', id, changes: { notes: text } })}
                />
              </Card>
            ))}
          </Grid>
        </Panel>
      )}
      <Panel bare title="Places" icon={MapPin}>
        <Grid min={290}>
          {places.map(({ id, name, notes }) => (
            <Card key={id} title={name}>
              <NoteField
                label={`Notes on ${name}`}
                value={notes}
                onCommit={(text) => dispatch({ type: 'editPlace', id, changes: { notes: text } })}
              />
            </Card>
          ))}
        </Grid>
      </Panel>
    </>
  );
}
