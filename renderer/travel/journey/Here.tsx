import { DoorOpen, Hexagon, MapPin, MapPinPlus, Plus, Route, ShoppingBasket, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, listed } from '#shared/core';
import type { Place, Way } from '#shared/model';
import { barToGoingInside } from '#shared/rules/inside';
import { standsAtFork } from '#shared/rules/places';
import { marketHere } from '#shared/rules/supplies';
import { type KeyedHex, keyedHexHere } from '#shared/views/routes';
import { currentPlace, groundOf } from '#shared/world';
import { PeopleAt } from '../../people';
import { KeepApartSwitch, OutbreaksAt } from '../../outbreaks';
import { dispatch, useCampaign } from '../../store';
import { Button, Panel, request, Stack } from '../../ui';
import { act, NoteField, ThingsLeft, Visits } from '../../widgets';
import { WaysOut } from '../route/WaysOut';
import styles from './Journey.module.css';

function InsideButton(): ReactNode {
  const isInside = useCampaign(({ inside }) => inside !== null);
  const isBarred = useCampaign((campaign) => barToGoingInside(campaign) !== null);
  if (isBarred && !isInside) return null;
  return (
    <Button
      size="small"
      variant="quiet"
      icon={DoorOpen}
      onPress={() => act({ type: isInside ? 'comeOut' : 'goInside' })}
    >
      {isInside ? 'Come out' : 'Go inside'}
    </Button>
  );
}

function AtPlace({ place, action }: { place: Place; action: ReactNode }): ReactNode {
  const { id, name, notes, feeds, water, shelters } = place;
  const hasMarket = useCampaign((campaign) => marketHere(campaign) !== undefined);
  const comforts = [feeds && 'food', water && 'water', shelters && 'shelter'].filter(
    (word) => word !== false,
  );
  return (
    <Panel
      aria-label="Here"
      icon={MapPin}
      title={name}
      subtitle={`has ${listed(comforts) || 'no food, water or shelter'}`}
      actions={
        <>
          {hasMarket && (
            <Button size="small" variant="quiet" icon={ShoppingBasket} onPress={() => request('market')}>
              Buy and sell…
            </Button>
          )}
          <InsideButton />
          {action}
        </>
      }
    >
      <NoteField
        label={`Notes on ${name}`}
        value={notes}
        onCommit={(text) => dispatch({ type: 'editPlace', id, changes: { notes: text } })}
      />
      <PeopleAt placeId={id} canAdd />
      <OutbreaksAt placeId={id} />
      <KeepApartSwitch />
      <Visits placeId={id} onlyEarlier />
      <ThingsLeft placeId={id} />
    </Panel>
  );
}

function StopButton(): ReactNode {
  return (
    <Button size="small" variant="quiet" icon={MapPinPlus} onPress={() => request('stopHere')}>
      Stop here and name it…
    </Button>
  );
}

function OnWay({ way: { id, name, notes }, action }: { way: Way; action: ReactNode }): ReactNode {
  return (
    <Panel
      aria-label="Here"
      icon={Route}
      title={name}
      actions={
        <>
          <StopButton />
          {action}
        </>
      }
    >
      <NoteField
        label={`Notes on ${name}`}
        value={notes}
        onCommit={(text) => dispatch({ type: 'editWay', id, changes: { notes: text } })}
      />
    </Panel>
  );
}

function InHex({ hex, number, country, note, isAlone }: KeyedHex & { isAlone: boolean }): ReactNode {
  return (
    <Panel
      aria-label={isAlone ? 'Here' : 'This hex'}
      icon={Hexagon}
      title={`Hex ${number}`}
      subtitle={country?.name}
      actions={isAlone && <StopButton />}
    >
      <NoteField
        label={`Notes on hex ${number}`}
        value={note}
        onCommit={(text) => dispatch({ type: 'noteHex', hex, text })}
      />
    </Panel>
  );
}

/** What the GM has written of the place, way or hex where the group stands, and any choice of ways. */
export function Here(): ReactNode {
  const place = useCampaign(currentPlace);
  const way = useCampaign((campaign) => byId(campaign.world.ways, groundOf(campaign).wayId));
  const hex = useCampaign(keyedHexHere);
  const hasRoute = useCampaign(({ journey }) => journey.ahead.length > 0);
  const isAtFork = useCampaign(standsAtFork);
  const isAfield = hex !== undefined && !place && !way;
  const hasChoice = !isAfield && (isAtFork || !hasRoute);
  const elsewhere = (
    <Button
      size="small"
      variant="quiet"
      icon={hasRoute ? Signpost : Plus}
      onPress={() => request(hasRoute ? 'detour' : 'addLeg')}
    >
      {hasRoute ? 'Detour…' : 'Somewhere new…'}
    </Button>
  );
  const action = !hasChoice && elsewhere;
  return (
    <div className={styles.here}>
      <Stack gap={2}>
        {place && <AtPlace key={place.id} place={place} action={action} />}
        {hex && <InHex key={hex.number} {...hex} isAlone={isAfield} />}
        {!place && way && <OnWay key={way.id} way={way} action={action} />}
      </Stack>
      {hasChoice && (
        <Panel title="Ways out" actions={elsewhere}>
          <WaysOut />
        </Panel>
      )}
    </div>
  );
}
