import type { ComponentProps, ReactNode } from 'react';
import { mustFind } from '#shared/core';
import { isWater, type Transport, type Way } from '#shared/model';
import type { WayChanges } from '#shared/play';
import { closuresKnown } from '#shared/rules/places';
import { blankTransport, paceOn } from '#shared/rules/travel';
import { atlasOf, formatDistance, legOfWay, measuredMiles } from '#shared/world';
import { dispatch, useCampaign } from '../store';
import {
  Checkbox,
  type CommitResult,
  LinkButton,
  NumberField,
  Row,
  Select,
  Switch,
  Text,
  TextArea,
  TextField,
} from '../ui';
import { act } from './act';
import { controlsOf } from './controls';
import { DistanceField } from './DistanceField';
import { FigureFields } from './FigureFields';
import { TERRAIN_LOOKS } from './looks';

export function CountrySelect(props: Omit<ComponentProps<typeof Select<string>>, 'options'>): ReactNode {
  const countries = useCampaign(({ library }) => library.countries);
  const options = countries.map(({ id, name, terrain }) => ({
    value: id,
    label: name,
    icon: TERRAIN_LOOKS[terrain].icon,
  }));
  return <Select {...props} options={options} />;
}

function TransportFields({
  transport,
  set,
}: {
  transport: Transport;
  set: (changes: WayChanges) => CommitResult;
}): ReactNode {
  const { field, toggle } = controlsOf(transport, (changes) =>
    set({ transport: { ...transport, ...changes } }),
  );
  return (
    <>
      <Row align="start">
        <TextField {...field('name', 'Travelling by')} />
        <DistanceField {...field('pace', 'Its pace a day')} />
        <NumberField {...field('fare', 'Fare for all')} decimal />
      </Row>
      <Row style={{ columnGap: 'var(--space-4)' }}>
        <Checkbox {...toggle('feeds', 'Feeds its passengers')} />
        <Checkbox {...toggle('shelters', 'Keeps out heat and cold')} />
        <Checkbox {...toggle('byNight', 'Travels day and night')} isSelected={transport.byNight === true} />
      </Row>
    </>
  );
}

/** Whether a way's miles follow the map, if it is on one. */
function Measured({ way }: { way: Way }): ReactNode {
  const distance = useCampaign(({ world, rules }) => {
    const miles = measuredMiles(world, way);
    return miles && formatDistance(miles, rules.units);
  });
  if (!distance) return null;
  return (
    <Text size="small" tone="soft">
      {way.isMeasured ? (
        'The distance is measured on the map. Type another to overrule it.'
      ) : (
        <>
          The map makes it {distance}.{' '}
          <LinkButton onPress={() => act({ type: 'editWay', id: way.id, changes: { isMeasured: true } })}>
            Follow the map
          </LinkButton>
        </>
      )}
    </Text>
  );
}

/** Edits all that the world says of a way but its name and its ends. */
export function WayFields({ way }: { way: Way }): ReactNode {
  const country = useCampaign(({ library }) => mustFind(library.countries, way.countryId, 'country'));
  const usualPace = useCampaign((campaign) =>
    paceOn(campaign, { ...legOfWay(atlasOf(campaign), way), pace: null }, null),
  );
  const set = (changes: WayChanges): CommitResult => dispatch({ type: 'editWay', id: way.id, changes });
  const { field, choice, toggle } = controlsOf(way, set);
  return (
    <>
      <Row align="start">
        <CountrySelect {...choice('countryId', 'Country')} />
        <DistanceField {...field('miles', 'Distance')} />
        <DistanceField
          {...field('pace', 'Pace a day')}
          usual={usualPace}
          onEmpty={() => set({ pace: null })}
        />
      </Row>
      <Measured way={way} />
      <Text size="small" tone="faint">
        The rest comes from its country. A change here is for this way only.
      </Text>
      <FigureFields country={country} own={way.own} onChange={set} />
      <Switch
        {...toggle('patrolled', 'Patrolled')}
        description="No encounter checks. The party keeps its own pace and food."
      />
      <Switch
        label="Safe transport"
        description={
          isWater(country.terrain)
            ? 'A ship or ferry, with no encounter checks. Without one, the party needs its own boat.'
            : 'A coach or caravan, with its own pace and no encounter checks.'
        }
        isSelected={way.transport !== null}
        onChange={(isOn) => set({ transport: isOn ? blankTransport(country.terrain) : null })}
      />
      {way.transport && <TransportFields transport={way.transport} set={set} />}
      <ClosedField way={way} />
      <OneWayField way={way} {...toggle('oneWay', 'One way')} />
      <TextArea {...field('notes', 'Notes on the way')} />
    </>
  );
}

function ClosedField({ way: { id, closed = false } }: { way: Way }): ReactNode {
  const isNews = useCampaign((campaign) => closuresKnown(campaign).includes(id) !== closed);
  return (
    <>
      <Switch
        label="Closed"
        description="Neither travellers nor an outbreak can enter it. Whoever is on it already may go on."
        isSelected={closed}
        onChange={(closed) => act({ type: 'closeWay', id, closed })}
      />
      {isNews && (
        <Text size="small" tone="soft">
          The players do not know that it is {closed ? 'closed' : 'open again'}.{' '}
          <LinkButton onPress={() => act({ type: 'tellOfClosure', id })}>Tell them</LinkButton>
        </Text>
      )}
    </>
  );
}

function OneWayField({ way, ...toggle }: { way: Way } & ComponentProps<typeof Switch>): ReactNode {
  const [from, to] = useCampaign(({ world }) =>
    [way.fromId, way.toId].map((id) => mustFind(world.places, id, 'place').name),
  );
  return (
    <Switch
      {...toggle}
      description={
        way.oneWay && (
          <>
            Only from {from} to {to}.{' '}
            <LinkButton onPress={() => act({ type: 'reverseWay', id: way.id })}>Turn it round</LinkButton>
          </>
        )
      }
    />
  );
}
