import { type ReactNode, useEffect } from 'react';
import { byId } from '#shared/core';
import { blankCard } from '#shared/rules/people';
import { useCampaign, useKept } from '../store';
import { Checkbox, Dialog, newId, TextArea, TextField, toast, useFocus, useFormEnd } from '../ui';
import { CommandDialog, controlsOf } from '../widgets';
import { CardFields } from './CardFields';
import { PersonEditor } from './PersonEditor';
import { closeCard, type Draft, openCard, useOpenCard } from './showing';

/** The name is asked for first, since the meeting goes straight to the players. */
function NewCard({ card: first, at, isMet: wasMet, groupId, foeId }: Draft): ReactNode {
  const blank = { card: blankCard(newId(), first), isMet: wasMet };
  const [{ card, isMet }, keep] = useKept('new card', blank, JSON.stringify([first, foeId]));
  useFormEnd(() => keep(undefined));
  const { draft, choice } = controlsOf(card, (changes) => keep({ card: { ...card, ...changes }, isMet }));
  const action = { label: 'Open it', onAction: () => openCard({ id: card.id }) };
  return (
    <CommandDialog
      title="Make a person’s card"
      verb="Make the card"
      cancel="Cancel"
      command={{
        type: 'addPerson',
        ...card,
        ...(groupId && { groupId }),
        ...(foeId && { foeId }),
        ...(isMet && { metAt: at }),
      }}
      onPlayed={() => {
        // Someone at a place is shown with it.
        if (!card.placeId) toast('The card is on the World screen, under People.', { action });
      }}
      onClose={closeCard}
    >
      <TextField {...draft('name', 'Name')} autoFocus />
      <CardFields text={draft} choice={choice} />
      <TextArea {...draft('notes', 'Note')} hideLabel placeholder="A note, for you alone" rows={2} />
      <Checkbox
        label="The players know of them, and see the name and what they are known as"
        isSelected={isMet}
        onChange={(isMet) => keep({ card, isMet })}
      />
    </CommandDialog>
  );
}

function OldCard({ id }: { id: string }): ReactNode {
  const person = useCampaign(({ world }) => byId(world.people, id));
  // Or undoing its removal would open it again.
  useEffect(() => {
    if (!person) closeCard();
  }, [person]);
  return (
    person && (
      <Dialog title="Card" verb="Done" onClose={closeCard}>
        <PersonEditor person={person} />
      </Dialog>
    )
  );
}

/** Mounted once, and opened by `openCard`. */
export function CardDialog(): ReactNode {
  const [open, focus] = [useOpenCard(), useFocus()];
  // Going elsewhere by the palette closes it, as it does a screen's own dialogs.
  useEffect(() => closeCard, [focus]);
  return open && ('id' in open ? <OldCard key={open.id} id={open.id} /> : <NewCard {...open} />);
}
