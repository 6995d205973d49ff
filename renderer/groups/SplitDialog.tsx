import { Split } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { namesOf } from '#shared/core';
import { type Share, shareByHead, usualGroupName, usuallyGoesOn } from '#shared/rules/groups';
import { outlooksOf, purseFor, type SplitCommand } from '#shared/views/forecast';
import { keyedHexCalled } from '#shared/views/routes';
import { goalOf } from '#shared/world';
import { useCampaign } from '../store';
import {
  Chips,
  ComboBox,
  dropRequest,
  optionsOf,
  Row,
  Segmented,
  Text,
  TextField,
  useByName,
  useLull,
} from '../ui';
import { CommandDialog, type ScreenDialog, ShareFields, useFormState, withChanges } from '../widgets';
import styles from './Groups.module.css';

type Plan = 'stay' | 'goOn' | 'goTo';

function SplitDialog(): ReactNode {
  const campaign = useCampaign((viewed) => viewed);
  const { party, journey, world } = campaign;
  const about = [party.map(({ id }) => id), campaign.supplies, goalOf(campaign)?.name];
  const [who, setWho] = useFormState<string[]>('who splits', [], about);
  // Only what the GM has changed is kept, so that the rest follows the number of heads.
  const [changed, setChanged] = useFormState<Partial<Share>>('split share', {}, about);
  const [name, setName] = useFormState('split name', '');
  const [plan, setPlan] = useFormState<Plan>('split plan', usuallyGoesOn(campaign) ? 'goOn' : 'stay', about);
  const [placeId, setPlaceId] = useFormState<string | undefined>('split place', undefined);
  const [number, setNumber] = useFormState('split hex', '');
  const hex = keyedHexCalled(campaign, number);
  const places = useByName(world.places);
  const order: SplitCommand = {
    type: 'split',
    who,
    goesOn: plan === 'goOn',
    ...(plan === 'goTo' && (number === '' ? { placeId } : { point: hex?.centre })),
  };
  // It plans both journeys twice, so it is worked out only when who goes, or where, has changed.
  const ordered = JSON.stringify(order);
  const purse = useMemo(() => purseFor(campaign, JSON.parse(ordered) as SplitCommand), [campaign, ordered]);
  const proposed = withChanges(shareByHead(campaign, who), { stores: { purse } });
  const share = withChanges(proposed, changed);
  const split = { ...order, ...share, name: name.trim() || undefined };
  const settled = useLull(split);
  const outlooks = useMemo(() => outlooksOf(campaign, settled), [campaign, settled]);
  const unaimed = number === '' ? 'Choose where they go.' : `The map has no hex ${number}.`;
  const rest = party.filter(({ id }) => !who.includes(id));

  return (
    <CommandDialog
      title="Split up"
      command={plan === 'goTo' && !order.placeId && !order.point ? unaimed : split}
      cancel="Cancel"
      verb="Split"
      onClose={dropRequest}
    >
      <Chips
        label="Who splits off"
        description={who.length > 0 && rest.length > 0 && `That leaves ${namesOf(rest)}.`}
        options={optionsOf(party)}
        value={who}
        onChange={setWho}
      />
      <Row align="start">
        <Segmented<Plan>
          label="What they do"
          options={[
            { value: 'stay', label: journey.going === 'aboard' ? 'Get off here' : 'Stay here' },
            ...(goalOf(campaign) ? [{ value: 'goOn' as const, label: 'Keep to the route' }] : []),
            { value: 'goTo', label: 'Go elsewhere' },
          ]}
          value={plan}
          onChange={setPlan}
        />
        {plan === 'goTo' && (
          <Row align="start" wrap={false}>
            <ComboBox
              label="Where to"
              width={190}
              options={optionsOf(places)}
              value={number === '' ? placeId : undefined}
              onChange={(id) => {
                setPlaceId(id);
                setNumber('');
              }}
            />
            {world.map?.hexes && (
              <TextField label="Or to hex" width={80} value={number} onDraft={setNumber} />
            )}
          </Row>
        )}
      </Row>
      <ShareFields share={share} onChange={(changes) => setChanged(withChanges(changed, changes))} />
      <TextField
        label="Name of the group"
        placeholder={usualGroupName(campaign, who)}
        value={name}
        onDraft={setName}
      />
      <div className={styles.outlooks}>
        {outlooks.map(({ groupId, text, isTroubled }) => (
          <Text key={groupId} as="p" size="small" tone={isTroubled ? 'warn' : 'soft'}>
            {text}
          </Text>
        ))}
      </div>
    </CommandDialog>
  );
}

export const SPLIT_DIALOG: ScreenDialog = {
  id: 'split',
  label: 'Split…',
  icon: Split,
  words: 'group party stay behind leave separate scout',
  content: <SplitDialog />,
  isOffered: ({ party }) => party.length > 1,
};
