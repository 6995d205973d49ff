import { MapPin, User } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Journey } from '#shared/model';
import type { Command } from '#shared/play';
import { dispatch, useCampaign } from '../store';
import { Card, Grid, Panel, Text } from '../ui';
import { NoteField } from '../widgets';

/** Place 0 is the origin, and each later one ends a leg. */
function notePlace(
  { origin, legs }: Journey,
  place: number,
  notes: string,
): Extract<Command, { type: 'setRoute' }> {
  if (place === 0) return { type: 'setRoute', origin: { ...origin, notes } };
  return {
    type: 'setRoute',
    legs: legs.map((leg, index) => (index === place - 1 ? { ...leg, to: { ...leg.to, notes } } : leg)),
  };
}

export function NotesTab(): ReactNode {
  const { party, journey } = useCampaign();
  const places = [journey.origin, ...journey.legs.map(({ to }) => to)];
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
          {places.map(({ name, notes }, index) => (
            <Card key={index} title={name}>
              <NoteField
                label={`Notes on ${name}`}
                value={notes}
                onCommit={(text) =>
                  dispatch({
                    type: 'batch',
                    label: `Write a note on ${name}`,
                    commands: [notePlace(journey, index, text)],
                  })
                }
              />
            </Card>
          ))}
        </Grid>
      </Panel>
    </>
  );
}
