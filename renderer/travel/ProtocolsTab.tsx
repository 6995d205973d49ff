import { HeartPulse, Shirt, Utensils } from 'lucide-react';
import type { ReactNode } from 'react';
import { listed } from '#shared/core';
import { CLOTHING, isEquipped, USUAL_GEAR } from '#shared/rules/gear';
import { travellers } from '#shared/rules/party';
import { featuresOf } from '#shared/rules/rulesets';
import { servingOrder } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../store';
import { OwnClothing } from '../things';
import { Disclosure, Grid, Panel, Select, Switch, Table, Text, TextArea } from '../ui';
import { controlsOf, FightsNote } from '../widgets';
import { Guide } from './Guide';
import { HeatAndCold } from './HeatAndCold';
import { Watches } from './Watches';

const EATS_FIRST = [
  { value: 'weakest', label: 'Whoever needs it most' },
  { value: 'players', label: 'Player characters, then the rest' },
  { value: 'partyOrder', label: 'In the party’s order' },
] as const;

const BED_REST = [
  { value: null, label: 'Never' },
  ...[1, 2, 3, 4, 5].map((value) => ({ value, label: `When someone has ${value} exhaustion` })),
];

const WILLPOWER = [
  { value: 'onFailure', label: 'On any failed save' },
  { value: 'toSurvive', label: 'Only to stay alive' },
  { value: 'never', label: 'Never' },
] as const;

const FLEE_AT = [
  { value: 0.25, label: 'When a quarter of them are down' },
  { value: 0.5, label: 'When half of them are down' },
  { value: 0.75, label: 'When three quarters are down' },
  { value: null, label: 'Never' },
] as const;

function Clothing(): ReactNode {
  const living = useCampaign(travellers);
  const tented = useCampaign((campaign) => living.map((one) => isEquipped(campaign, one, 'tents')));
  return (
    <Panel
      title="Who wears what"
      icon={Shirt}
      subtitle="Tick those who have their own. Spares go to whoever eats first."
    >
      <Table label="Gear worn" columns={['Name', ...CLOTHING.map((use) => USUAL_GEAR[use].name), 'Sleeps']}>
        {living.map((character, index) => (
          <tr key={character.id}>
            <th scope="row">{character.name}</th>
            {CLOTHING.map((use) => (
              <td key={use}>
                <OwnClothing character={character} use={use} isCell />
              </td>
            ))}
            <td>{tented[index] ? 'In a tent' : 'Outside'}</td>
          </tr>
        ))}
      </Table>
    </Panel>
  );
}

export function ProtocolsTab(): ReactNode {
  const protocols = useCampaign((campaign) => campaign.protocols);
  const eaters = useCampaign((campaign) => servingOrder(campaign, 'food').map(({ name }) => name));
  const hasParty = useCampaign(({ party }) => party.length > 0);
  const hasOutbreaks = useCampaign(({ outbreaks }) => outbreaks.length > 0);
  const hasClosedWay = useCampaign(({ world }) => world.ways.some(({ closed }) => closed));
  const { willpower } = useCampaign(featuresOf);
  const { field, choice, toggle } = controlsOf(protocols, (changes) =>
    dispatch({ type: 'setProtocols', changes }),
  );
  return (
    <>
      <Text as="p" tone="soft">
        The party’s standing orders, settled once so that nobody is asked daily. Montages and forecasts follow
        them too.
      </Text>
      <Grid min={300} fit>
        <Panel title="Food and water" icon={Utensils}>
          <Select
            {...choice('eatsFirst', 'Who eats first when food is short')}
            description={eaters.length > 1 && `Tonight: ${listed(eaters)}.`}
            options={EATS_FIRST}
          />
          <Switch {...toggle('askWhenShort', 'Ask me when supplies run short')} />
          <Switch {...toggle('refillWater', 'Refill water wherever there is some')} />
          <Switch
            {...toggle('forage', 'Forage or buy when supplies are short')}
            description="With less than two days’ worth left: forage after the halt, and buy food on leaving an inn."
          />
        </Panel>
        <HeatAndCold />
        <Panel title="The sick" icon={HeartPulse}>
          <Select
            {...choice('bedRestAt', 'Stop for bed rest')}
            description="It gives advantage against disease. Nobody halts for hunger, thirst or heat."
            options={BED_REST}
          />
          <Switch {...toggle('giveMedicine', 'Give medicine and treat poison while doses last')} />
          {(hasOutbreaks || !protocols.keepApart) && (
            <Switch
              {...toggle('keepApart', 'Keep apart from an outbreak')}
              description="In a montage or forecast, they camp outside a town that is plainly sick, unless they need food."
            />
          )}
          {(hasClosedWay || !protocols.goRound) && (
            <Switch
              {...toggle('goRound', 'Go round a closed way')}
              description="In a montage or forecast. They wait instead if a plot will open it sooner."
            />
          )}
          {willpower && (
            <Select
              {...choice('spendWillpower', 'Spend Willpower in a montage or forecast')}
              options={WILLPOWER}
            />
          )}
        </Panel>
        {hasParty && <Clothing />}
        <Guide />
      </Grid>
      <Panel aria-label="Watches and fights">
        {hasParty && <Watches />}
        <Disclosure
          title="When the dice settle a fight"
          summary="slipping past, fleeing and the party’s strength"
        >
          <Switch
            {...toggle('slipPast', 'Slip past foes who are noticed in time')}
            description="The party rolls Stealth as a team, against the foes’ Alertness."
          />
          <Select
            {...choice('fleeAt', 'Flee')}
            description="Each foe gets a parting attack."
            options={FLEE_AT}
          />
          <FightsNote />
        </Disclosure>
      </Panel>
      <TextArea {...field('notes', 'Other standing orders')} />
    </>
  );
}
