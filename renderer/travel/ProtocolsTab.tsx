import { ArrowDown, ArrowUp, Eye, HeartPulse, Shirt, Utensils } from 'lucide-react';
import type { ReactNode } from 'react';
import { namesOf } from '#shared/core';
import type { Campaign, Protocols } from '#shared/model';
import { inWatchOrder } from '#shared/rules/encounters';
import { travellers } from '#shared/rules/party';
import { featuresOf } from '#shared/rules/rulesets';
import { servingOrder } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../store';
import {
  Checkbox,
  Chips,
  Grid,
  IconButton,
  optionsOf,
  Panel,
  Row,
  Select,
  Spacer,
  Switch,
  Table,
  Text,
  TextArea,
  type CommitResult,
} from '../ui';
import { act } from '../widgets';
import { moved } from './lists';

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

const WEAR = [
  ['coldGear', 'Cold gear'],
  ['heatGear', 'Heat gear'],
  ['staysBehind', 'Stays behind'],
] as const;

function set(changes: Partial<Protocols>): CommitResult {
  return dispatch({ type: 'setProtocols', changes });
}

function Watches({ campaign }: { campaign: Campaign }): ReactNode {
  const present = travellers(campaign);
  const watchers = inWatchOrder(campaign, present);
  const order = watchers.map(({ id }) => id);
  // Someone who stays behind takes a watch again on rejoining.
  const away = inWatchOrder(campaign, campaign.party).filter(({ staysBehind }) => staysBehind);
  const setOrder = (ids: string[]): CommitResult =>
    set({ watchOrder: [...ids, ...away.map(({ id }) => id)] });
  return (
    <Panel title="Watch order" icon={Eye} subtitle="The night is shared evenly.">
      <Chips
        label="Who keeps watch"
        options={optionsOf(present)}
        value={order}
        onChange={(ids) => setOrder([...new Set([...order.filter((id) => ids.includes(id)), ...ids])])}
      />
      <div>
        {watchers.map(({ id, name }, index) => (
          <Row key={id} wrap={false} gap={1}>
            <Text truncate>
              {index + 1}. {name}
            </Text>
            <Spacer />
            <IconButton
              size="small"
              icon={ArrowUp}
              label={`${name} watches earlier`}
              isDisabled={index === 0}
              onPress={() => setOrder(moved(order, index, index - 1))}
            />
            <IconButton
              size="small"
              icon={ArrowDown}
              label={`${name} watches later`}
              isDisabled={index === order.length - 1}
              onPress={() => setOrder(moved(order, index, index + 1))}
            />
          </Row>
        ))}
      </div>
    </Panel>
  );
}

function Clothing({ campaign }: { campaign: Campaign }): ReactNode {
  return (
    <Panel title="Who wears what, and who stays" icon={Shirt}>
      <Table label="Gear worn">
        <thead>
          <tr>
            <th>Name</th>
            {WEAR.map(([key, label]) => (
              <th key={key}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {campaign.party
            .filter(({ death }) => !death)
            .map((character) => (
              <tr key={character.id}>
                <th scope="row">{character.name}</th>
                {WEAR.map(([key, label]) => (
                  <td key={key}>
                    <Checkbox
                      label={`${character.name}: ${label.toLowerCase()}`}
                      hideLabel
                      isSelected={character[key]}
                      onChange={(value) =>
                        act({ type: 'editCharacter', id: character.id, changes: { [key]: value } })
                      }
                    />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </Table>
    </Panel>
  );
}

export function ProtocolsTab(): ReactNode {
  const campaign = useCampaign();
  const { protocols } = campaign;
  const toggle = (
    key: 'askWhenShort' | 'refillWater' | 'lightFire' | 'giveMedicine',
    label: string,
    description?: string,
  ): ReactNode => (
    <Switch
      label={label}
      description={description}
      isSelected={protocols[key]}
      onChange={(value) => set({ [key]: value })}
    />
  );
  const eaters = servingOrder(campaign, 'food');
  return (
    <>
      <Text as="p" tone="soft">
        The party’s standing orders, settled once so that nobody is asked daily. Montages and forecasts follow
        them too.
      </Text>
      <Grid min={300} fit>
        <Panel title="Food and camp" icon={Utensils}>
          <Select
            label="Who eats first when food is short"
            description={eaters.length > 1 && `Tonight: ${namesOf(eaters)}.`}
            options={EATS_FIRST}
            value={protocols.eatsFirst}
            onChange={(eatsFirst) => set({ eatsFirst })}
          />
          {toggle('askWhenShort', 'Ask me when supplies run short')}
          {toggle('refillWater', 'Refill water wherever there is some')}
          {toggle('lightFire', 'Light a fire in camp', 'A camp with a fire is out of the cold.')}
        </Panel>
        <Panel title="The sick" icon={HeartPulse}>
          <Select
            label="Stop for bed rest"
            description="It gives advantage against disease. Nobody halts for hunger, thirst or heat."
            options={BED_REST}
            value={protocols.bedRestAt}
            onChange={(bedRestAt) => set({ bedRestAt })}
          />
          {toggle('giveMedicine', 'Give medicine while it lasts')}
          {featuresOf(campaign).willpower && (
            <Select
              label="Spend Willpower when nobody is asked"
              options={WILLPOWER}
              value={protocols.spendWillpower}
              onChange={(spendWillpower) => set({ spendWillpower })}
            />
          )}
        </Panel>
      </Grid>
      {campaign.party.length > 0 && (
        <Grid min={300} fit>
          <Clothing campaign={campaign} />
          <Watches campaign={campaign} />
        </Grid>
      )}
      <TextArea label="Other standing orders" value={protocols.notes} onCommit={(notes) => set({ notes })} />
    </>
  );
}
