import { Command } from 'cmdk';
import { Check, X } from 'lucide-react';
import { createElement, type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import type { Campaign, Place } from '#shared/model';
import { type RouteChoice, routesThrough } from '#shared/rules/routes';
import { destinationsOf } from '#shared/views/routes';
import { useOpenCampaign } from '../../store';
import { Button, Dialog, dropRequest, request, Row, Text } from '../../ui';
import { PLACE_LOOKS, useAct } from '../../widgets';
import { daysInWords } from '../words';
import { nameOfChoice, priceOfChoice, timeOfChoice } from './choices';
import styles from './Choices.module.css';
import { placesLike } from './PlaceNameField';

const MOST_SHOWN = 40;

function howFar(days: number | null): string {
  if (days === null) return 'over water';
  return days === Infinity ? 'no known way' : days === 0 ? 'here' : daysInWords(days);
}

interface RoutesProps {
  campaign: Campaign;
  routes: RouteChoice[];
  chosen: RouteChoice | undefined;
  onChoose: (index: number) => void;
}

function Routes({ campaign, routes, chosen, onChoose }: RoutesProps): ReactNode {
  return routes.map((route, index) => (
    <Button
      key={index}
      className={styles.choice}
      aria-pressed={route === chosen}
      preventFocusOnPress
      onPress={() => onChoose(index)}
    >
      <Check size={15} aria-hidden />
      <span>
        <strong>{nameOfChoice(route, routes)}</strong>
        <span>
          {timeOfChoice(route)} · {priceOfChoice(route, campaign.rules.units)}
        </span>
        <small>{route.legs.map(({ to }) => to.name).join(' › ')}</small>
      </span>
    </Button>
  ));
}

function GoToForm({ campaign }: { campaign: Campaign }): ReactNode {
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState({ placeId: '', route: 0 });
  const [via, setVia] = useState<Place[]>([]);
  const [send, refusal] = useAct();
  const input = useRef<HTMLInputElement>(null);
  const { places, daysTo } = useMemo(() => destinationsOf(campaign), [campaign]);
  const found = useMemo(
    () => (typed.trim() ? placesLike(places, typed) : places).slice(0, MOST_SHOWN),
    [places, typed],
  );
  const goal = found.find(({ id }) => id === picked.placeId) ?? found[0];
  const routes = useMemo(
    () =>
      goal
        ? routesThrough(
            campaign,
            [...via, goal].map(({ id }) => ({ placeId: id })),
          )
        : [],
    [campaign, via, goal],
  );
  const index = picked.placeId === goal?.id && picked.route < routes.length ? picked.route : 0;
  const chosen = routes[index];
  const choose = (route: number): void => setPicked({ placeId: goal?.id ?? '', route });

  function go(): void {
    if (!goal || (!chosen && via.length > 0)) return;
    if (send({ type: 'goTo', placeId: goal.id, by: chosen?.hops })) dropRequest();
  }

  function goVia(): void {
    if (goal && goal.id !== via.at(-1)?.id) setVia([...via, goal]);
    setTyped('');
    setPicked({ placeId: '', route: 0 });
    input.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const isAtEnd = event.currentTarget.selectionStart === typed.length;
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') (event.shiftKey ? goVia : go)();
    else if (event.key === 'ArrowRight' && isAtEnd) choose(index + 1);
    else return;
    event.preventDefault();
  }

  return (
    <Dialog
      title="Go to"
      onClose={dropRequest}
      onSubmit={go}
      actions={
        <>
          <Button onPress={() => request(campaign.journey.ahead.length > 0 ? 'detour' : 'addLeg')}>
            Somewhere new…
          </Button>
          <Button isDisabled={!chosen} onPress={goVia}>
            Go via it
          </Button>
        </>
      }
      verb="Go there"
      button={{ isDisabled: !goal }}
    >
      {via.length > 0 && (
        <Row>
          <Text tone="soft">Via</Text>
          {via.map(({ name }, at) => (
            <Button
              key={at}
              size="small"
              icon={X}
              aria-label={`Not via ${name}`}
              onPress={() => setVia(via.toSpliced(at, 1))}
            >
              {name}
            </Button>
          ))}
        </Row>
      )}
      <div className={styles.goTo}>
        <Command
          label="Where to?"
          shouldFilter={false}
          vimBindings={false}
          disablePointerSelection
          loop
          value={goal?.id ?? ''}
          onValueChange={(placeId) => setPicked({ placeId, route: 0 })}
        >
          <Command.Input
            ref={input}
            className={styles.typed}
            autoFocus
            placeholder="Where to?"
            value={typed}
            onValueChange={setTyped}
            onKeyDown={onKeyDown}
          />
          <Command.List label="Places">
            {found.map(({ id, name, kind }) => (
              <Command.Item key={id} value={id} className="pickedLine" onDoubleClick={go}>
                {createElement(PLACE_LOOKS[kind].icon, { size: 15, 'aria-hidden': true })}
                <span>{name}</span>
                <small>{howFar(daysTo(id))}</small>
              </Command.Item>
            ))}
          </Command.List>
        </Command>
        <div className={styles.routes} role="group" aria-label="Routes" aria-live="polite">
          <Routes campaign={campaign} routes={routes} chosen={chosen} onChoose={choose} />
          {!chosen && (
            <Text tone="soft">
              {!goal
                ? 'No place goes by that name.'
                : daysTo(goal.id) === 0
                  ? `${campaign.groupName} is at ${goal.name}.`
                  : `No known way leads to ${goal.name}. Somewhere new… makes one.`}
            </Text>
          )}
        </div>
      </div>
      <Text size="small" tone="faint">
        ↑ ↓ the place · → another route · Shift+Enter via this place
      </Text>
      {refusal}
    </Dialog>
  );
}

/** Picks a place, and one of the routes to it. */
export function GoTo(): ReactNode {
  const campaign = useOpenCampaign();
  return campaign && <GoToForm campaign={campaign} />;
}
