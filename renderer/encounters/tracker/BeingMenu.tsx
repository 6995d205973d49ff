import { CircleAlert, Contact, Eye, EyeOff, FlaskConical, Gavel, Pencil, Skull, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Being, Fight } from '#shared/model';
import { isCharacter } from '#shared/rules/party';
import { ConditionDialog, PoisonDialog } from '../../ailments';
import { cardFromFoe } from '../../people';
import { useCampaign } from '../../store';
import { goTo, MenuButton, type MenuItem } from '../../ui';
import { act } from '../../widgets';
import { FoeDialog } from './FoeDialog';

function ambushItems({ id }: Being, fight: Fight | null): MenuItem[] {
  if (fight?.round !== 1) return [];
  const ambushed = !fight.surprised.includes(id);
  const onAction = (): boolean => act({ type: 'setAmbushed', who: id, ambushed });
  return [{ label: ambushed ? 'Mark as ambushed' : 'Mark as not ambushed', icon: Gavel, onAction }];
}

function ownItems(being: Being, onEdit: () => void): MenuItem[] {
  const { id } = being;
  if (isCharacter(being)) {
    return [
      { label: 'Open the sheet', icon: Pencil, onAction: () => goTo('party', { id }) },
      {
        label: 'Dies of wounds',
        icon: Skull,
        isDanger: true,
        onAction: () => act({ type: 'kill', who: id }),
      },
    ];
  }
  return [
    {
      label: being.hidden ? 'Show to the players' : 'Hide from the players',
      icon: being.hidden ? Eye : EyeOff,
      onAction: () => act({ type: 'editFoe', id, changes: { hidden: !being.hidden } }),
    },
    {
      label: 'Card…',
      description: 'Remember them as a person',
      icon: Contact,
      onAction: () => cardFromFoe(being),
    },
    { label: 'Edit…', icon: Pencil, onAction: onEdit },
    { label: 'Remove', icon: Trash2, isDanger: true, onAction: () => act({ type: 'removeFoes', ids: [id] }) },
  ];
}

/** The rarer things to do to someone in the tracker. */
export function BeingMenu({ being }: { being: Being }): ReactNode {
  const fight = useCampaign(({ scene }) => scene.fight);
  const [open, setOpen] = useState<'condition' | 'poison' | 'edit'>();
  const close = (): void => setOpen(undefined);
  const items: MenuItem[] = [
    { label: 'Add a condition…', icon: CircleAlert, onAction: () => setOpen('condition') },
    { label: 'Poison…', icon: FlaskConical, onAction: () => setOpen('poison') },
    ...ambushItems(being, fight),
    ...ownItems(being, () => setOpen('edit')),
  ];
  return (
    <>
      <MenuButton hideLabel size="small" label={`More for ${being.name}`} items={items} />
      {open === 'condition' && <ConditionDialog who={[being.id]} onClose={close} />}
      {open === 'poison' && <PoisonDialog who={[being.id]} onClose={close} />}
      {open === 'edit' && !isCharacter(being) && <FoeDialog foe={being} onClose={close} />}
    </>
  );
}
