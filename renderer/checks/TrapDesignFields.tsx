import { type ReactNode, useState } from 'react';
import { signed } from '#shared/core';
import { type TrapDesign, trapDesignSchema } from '#shared/model';
import { travellers } from '#shared/rules/party';
import { OUTSIDE_MAKER, outsideCraft, stealthScore } from '#shared/rules/perception';
import { rulesetOf } from '#shared/rules/rulesets';
import { currentCampaign, useCampaign } from '../store';
import {
  type CommitResult,
  DiceField,
  NumberField,
  Row,
  Segmented,
  Select,
  Stack,
  Text,
  TextArea,
  TextField,
} from '../ui';
import { controlsOf, PoisonSelect } from '../widgets';
import { TRAP_EFFECT_OPTIONS } from './trapEffects';

/** "10 +2 Proficiency +1 Intellect = 13". */
export function describeStealth(design: TrapDesign): string {
  const base = stealthScore({ ...design, craft: [], raisedBy: 0 });
  const raise = design.raisedBy > 0 ? [{ name: 'by the GM', value: design.raisedBy }] : [];
  const parts = [...design.craft, ...raise].map(({ name, value }) => `${signed(value)} ${name}`);
  return [base, ...parts, '=', stealthScore(design)].join(' ');
}

interface PartProps {
  design: TrapDesign;
  change: (changes: Partial<TrapDesign>) => CommitResult;
}

function KindFields({ design, change }: PartProps): ReactNode {
  const trapKinds = useCampaign(({ rules }) => rules.trapKinds);
  const [wantsOwn, setWantsOwn] = useState(false);
  const effects = new Map(trapKinds.map(({ name, effect }) => [name, effect]));
  const isOwn = wantsOwn || !effects.has(design.kind);
  // A trap is called by its kind until it is given a name.
  const setKind = (kind: string, effect = design.effect): CommitResult =>
    change({ kind, effect, name: design.name === design.kind ? kind : design.name });
  return (
    <Row align="start">
      <Select
        label="Kind"
        value={isOwn ? null : design.kind}
        options={[
          ...[...effects.keys()].map((kind) => ({ value: kind, label: kind })),
          { value: null, label: 'My own kind' },
        ]}
        onChange={(kind) => {
          setWantsOwn(kind === null);
          if (kind !== null) setKind(kind, effects.get(kind));
          else change({ effect: null });
        }}
      />
      {isOwn && <TextField label="Name of the kind" value={design.kind} onCommit={(kind) => setKind(kind)} />}
      <TextField {...controlsOf(design, change).field('name', 'Trap name')} />
      <Segmented
        label="Nature"
        value={design.magical ? 'magical' : 'mundane'}
        options={[
          { value: 'mundane', label: 'Mundane' },
          { value: 'magical', label: 'Magical' },
        ]}
        onChange={(nature) => change({ magical: nature === 'magical' })}
      />
    </Row>
  );
}

function MakerFields({ design, change }: PartProps): ReactNode {
  const { field } = controlsOf(design, change);
  const [refusal, setRefusal] = useState<string>();
  const makers = useCampaign((campaign) =>
    travellers(campaign).map((maker) => ({
      maker,
      craft: rulesetOf(campaign).trapCraft(maker, campaign.rules),
    })),
  );
  const member = makers.find(({ maker }) => maker.id === design.makerId)?.maker;

  function choose(id: string | null): void {
    const chosen = makers.find(({ maker }) => maker.id === id);
    if (typeof chosen?.craft === 'string') return setRefusal(chosen.craft);
    setRefusal(undefined);
    change({
      maker: chosen?.maker.name ?? OUTSIDE_MAKER,
      makerId: id,
      craft: chosen?.craft ?? outsideCraft(currentCampaign()),
    });
  }

  const options = makers.map(({ maker, craft }) => ({
    value: maker.id,
    label: maker.name,
    description:
      typeof craft === 'string' ? 'Cannot build traps' : `Stealth ${stealthScore({ ...design, craft })}`,
  }));
  return (
    <Row align="start">
      <Select
        label="Maker"
        value={member?.id ?? null}
        options={[{ value: null, label: 'Outside the party' }, ...options]}
        onChange={choose}
        error={refusal}
      />
      {!member && <TextField {...field('maker', 'Maker’s name')} />}
      {!member &&
        design.craft.map(({ name, value }, index) => (
          <NumberField
            key={index}
            label={name}
            showSign
            min={-100}
            max={100}
            value={value}
            onCommit={(typed) => change({ craft: design.craft.with(index, { name, value: typed }) })}
          />
        ))}
      <NumberField {...field('raisedBy', 'Extra stealth')} min={0} max={50} />
    </Row>
  );
}

interface TrapDesignFieldsProps {
  value: TrapDesign;
  /** Gets only valid designs. Begin one with `blankTrapDesign`. */
  onChange: (design: TrapDesign) => CommitResult;
}

/** Everything the GM decides about a trap, with the working of its stealth score. */
export function TrapDesignFields({ value: design, onChange }: TrapDesignFieldsProps): ReactNode {
  function change(changes: Partial<TrapDesign>): CommitResult {
    const parsed = trapDesignSchema.strip().safeParse({ ...design, ...changes });
    return parsed.success ? onChange(parsed.data) : parsed.error.issues[0];
  }
  const { field, choice } = controlsOf(design, change);

  return (
    <Stack>
      <KindFields design={design} change={change} />
      <MakerFields design={design} change={change} />
      <Text as="p" strong>
        Stealth score: {describeStealth(design)}
      </Text>
      <Row align="start">
        <DiceField {...field('damage', 'Damage')} allowsEmpty placeholder="None" />
        <PoisonSelect {...choice('poisonId', 'Poison')} />
        <Select {...choice('effect', 'When sprung')} options={TRAP_EFFECT_OPTIONS} />
      </Row>
      <TextArea {...field('notes', 'Trap notes')} rows={2} />
    </Stack>
  );
}
