import { Eye, EyeOff, Pencil, Search, Sparkles, Trash2, Wrench, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId, namesOf } from '#shared/core';
import type { Trap } from '#shared/model';
import { findBeing } from '#shared/rules/party';
import { useCampaign } from '../store';
import { Badge, Button, Card, MenuButton, type MenuItem, Row, Text, type Tone } from '../ui';
import { act } from '../widgets';
import { Disarming, Spotting, Springing, TrapResult } from './TrapForms';
import { describeStealth } from './TrapDesignFields';
import { TRAP_EFFECT_OPTIONS } from './trapEffects';

const STATES: Record<Trap['state'], { label: string; tone: Tone }> = {
  armed: { label: 'Armed', tone: 'warn' },
  disarmed: { label: 'Disarmed', tone: 'good' },
  sprung: { label: 'Sprung', tone: 'neutral' },
};

const FORMS = [
  { label: 'Spot', icon: Search },
  { label: 'Disarm', icon: Wrench },
  { label: 'Spring', icon: Zap },
] as const;

const MAGIC = ['aura sight', 'truesight', 'other magic'];

function rulingsOn({ id, state, revealed, magical }: Trap, onEdit: () => void): MenuItem[] {
  const isArmed = state === 'armed';
  return [
    { label: 'Edit…', icon: Pencil, onAction: onEdit },
    ...(magical && !revealed ? MAGIC : []).map((by) => ({
      label: `Reveal by ${by}`,
      icon: Sparkles,
      onAction: () => act({ type: 'revealTrap', id, by }),
    })),
    {
      label: isArmed ? 'Disarm without a roll' : 'Arm it again',
      icon: Wrench,
      onAction: () => act({ type: 'setTrapState', id, state: isArmed ? 'disarmed' : 'armed' }),
    },
    { label: 'Remove', icon: Trash2, isDanger: true, onAction: () => act({ type: 'removeTrap', id }) },
  ];
}

function Facts({ trap }: { trap: Trap }): ReactNode {
  const poison = useCampaign(({ library }) => byId(library.poisons, trap.poisonId));
  const facts = [
    `${trap.magical ? 'Magical' : 'Mundane'} ${trap.kind.toLowerCase()}`,
    `Maker: ${trap.maker}`,
    trap.damage && `${trap.damage} damage`,
    poison?.name,
    trap.effect && TRAP_EFFECT_OPTIONS.find(({ value }) => value === trap.effect)?.label,
  ];
  const spotters = useCampaign((campaign) => trap.spottedBy.flatMap((id) => findBeing(campaign, id) ?? []));
  return (
    <div>
      <Text as="p" tone="soft" size="small">
        {facts.filter(Boolean).join(' · ')}
      </Text>
      <Text as="p">Stealth score: {describeStealth(trap)}</Text>
      {trap.notes && (
        <Text as="p" tone="soft" size="small" dir="auto">
          {trap.notes}
        </Text>
      )}
      {spotters.length > 0 && (
        <Text as="p" tone="good" strong>
          Spotted by {namesOf(spotters)}
        </Text>
      )}
    </div>
  );
}

/** One trap in the scene, and all that can be done to it. */
export function TrapCard({ trap, onEdit }: { trap: Trap; onEdit: () => void }): ReactNode {
  const [open, setOpen] = useState<(typeof FORMS)[number]['label']>();
  const { id, name, state, revealed } = trap;
  const isArmed = state === 'armed';
  const shown = isArmed ? open : undefined;
  const actions = (
    <>
      <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
      <Badge tone="info" icon={revealed ? Eye : EyeOff}>
        {revealed ? 'Known to the players' : 'Secret'}
      </Badge>
      <MenuButton hideLabel size="small" label={`More for ${name}`} items={rulingsOn(trap, onEdit)} />
    </>
  );
  return (
    <Card title={name} actions={actions}>
      <Facts trap={trap} />
      {(isArmed || !revealed) && (
        <Row>
          {isArmed &&
            FORMS.map(({ label, icon }) => (
              <Button
                key={label}
                icon={icon}
                variant={shown && shown !== label ? 'quiet' : 'plain'}
                aria-expanded={shown === label}
                onPress={() => setOpen(shown === label ? undefined : label)}
              >
                {label}…
              </Button>
            ))}
          {!revealed && (
            <Button icon={Eye} onPress={() => act({ type: 'revealTrap', id })}>
              Reveal
            </Button>
          )}
        </Row>
      )}
      {shown === 'Spot' && <Spotting trap={trap} onDone={() => setOpen(undefined)} />}
      {shown === 'Disarm' && <Disarming trap={trap} onDone={() => setOpen(undefined)} />}
      {shown === 'Spring' && <Springing trap={trap} onDone={() => setOpen(undefined)} />}
      <TrapResult trap={trap} />
    </Card>
  );
}
