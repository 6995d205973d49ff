import { LogOut, Trash2, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card, Person } from '#shared/model';
import { groupOfGuest, hasMet } from '#shared/rules/people';
import { dispatch, useCampaign } from '../store';
import { Button, Checkbox, IconButton, Row, Spacer, Switch, TextField } from '../ui';
import { act, controlsOf, NoteField } from '../widgets';
import { CardFields } from './CardFields';
import { meetingOf, whereNow } from './words';

/** A card, edited in place. */
export function PersonEditor({ person }: { person: Person }): ReactNode {
  const { id, name, isDead = false } = person;
  const { characterId, isMet, meeting, where, groupName } = useCampaign((campaign) => ({
    characterId: groupOfGuest(campaign, person) && person.characterId,
    isMet: hasMet(campaign, id),
    meeting: meetingOf(campaign, person),
    where: whereNow(campaign, person),
    groupName: campaign.groupName,
  }));
  const { field, choice } = controlsOf<Card>(person, (changes) =>
    dispatch({ type: 'editPerson', id, changes }),
  );
  return (
    <>
      <Row wrap={false} align="start" gap={1}>
        <TextField {...field('name', 'Name')} hideLabel variant="title" />
        <IconButton icon={Trash2} label="Remove the card" onPress={() => act({ type: 'removePerson', id })} />
      </Row>
      <CardFields text={field} choice={choice} fixedAt={characterId === undefined ? undefined : where} />
      <NoteField {...field('notes', `Notes on ${name}`)} />
      <Row align="start" gap={3}>
        <Switch
          label={`${groupName} knows of them`}
          description={meeting || 'The players then see the name and what they are known as.'}
          isSelected={isMet}
          onChange={(isMet) => act({ type: 'meetPerson', id, isMet })}
        />
        <Spacer />
        {characterId === undefined ? (
          <Row gap={3}>
            <Checkbox
              label="Dead"
              isSelected={isDead}
              onChange={(isDead) => act({ type: 'editPerson', id, changes: { isDead } })}
            />
            <Button
              size="small"
              icon={UserPlus}
              isDisabled={isDead}
              onPress={() => act({ type: 'joinAsGuest', id })}
            >
              Join as a guest
            </Button>
          </Row>
        ) : (
          <Button
            size="small"
            icon={LogOut}
            onPress={() => act({ type: 'removeCharacter', id: characterId })}
          >
            Leave the party
          </Button>
        )}
      </Row>
    </>
  );
}
