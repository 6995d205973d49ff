import { Command } from 'cmdk';
import { Check, X } from 'lucide-react';
import { createElement, type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import type { Campaign } from '#shared/model';
import { nameOfChoice, type RouteChoice, routesThrough } from '#shared/rules/routes';
import { type Goal, goingThrough, previewOf } from '#shared/views/routes';
import { useOpenCampaign } from '../../store';
import { Button, Dialog, dropRequest, goTo, request, Row, Text } from '../../ui';
import { useAct } from '../../widgets';
import { letGo, pick } from '../map/picking';
import { Chances, Merits, Precision } from './Chances';
import { offersOf, priceOfChoice, stopsOfChoice, timeOfChoice } from './choices';
import styles from './Choices.module.css';
import { type Destination, finderOf } from './destinations';
import { useComparison } from './useComparison';

interface RoutesProps {
  campaign: Campaign;
  goals: Goal[];
  routes: RouteChoice[];
  chosen: RouteChoice | undefined;
  onChoose: (index: number) => void;
}

function Routes({ campaign, goals, routes, chosen, onChoose }: RoutesProps): ReactNode {
  const offers = useMemo(() => offersOf(goals, routes), [goals, routes]);
  const comparison = useComparison(campaign, offers);
  const { outlooks, deadline } = comparison;
  const buttons = routes.map((route, index) => (
    <Button
      key={index}
      className={styles.choice}
      aria-pressed={route === chosen}
      preventFocusOnPress
      onPress={() => onChoose(index)}
    >
      <Check size={15} aria-hidden />
      <span>
        <span className={styles.heading}>
          <strong>{nameOfChoice(route, routes)}</strong> <Merits outlook={outlooks[index]} />
        </span>
        <span>
          {timeOfChoice(route, outlooks[index])} · {priceOfChoice(route, campaign.rules.units)}
        </span>
        <Chances outlook={outlooks[index]} deadline={deadline} />
        <small title={stopsOfChoice(route)}>{stopsOfChoice(route)}</small>
      </span>
    </Button>
  ));
  return (
    <>
      {buttons}
      {routes.length > 0 && <Precision comparison={comparison} />}
    </>
  );
}

function whyNoRoute(campaign: Campaign, goal: Destination | undefined, goals: Goal[]): string {
  if (!goal)
    return campaign.world.map?.hexes ? 'No place or hex goes by that name.' : 'No place goes by that name.';
  const result = previewOf(campaign, goingThrough(goals, undefined));
  return 'refusal' in result ? result.refusal : `${campaign.groupName} is at ${goal.label}.`;
}

function GoToForm({ campaign }: { campaign: Campaign }): ReactNode {
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState({ id: '', route: 0 });
  const [via, setVia] = useState<Destination[]>([]);
  const [send, refusal, clearRefusal] = useAct();
  const input = useRef<HTMLInputElement>(null);
  const find = useMemo(() => finderOf(campaign), [campaign]);
  const found = useMemo(() => find(typed), [find, typed]);
  const goal = found.find(({ id }) => id === picked.id) ?? found[0];
  const goals = useMemo(() => (goal ? [...via, goal].map((stop) => stop.goal) : []), [via, goal]);
  const routes = useMemo(() => (goals.length > 0 ? routesThrough(campaign, goals) : []), [campaign, goals]);
  const { map } = campaign.world;
  const index = picked.id === goal?.id && picked.route < routes.length ? picked.route : 0;
  const chosen = routes[index];
  const choose = (route: number): void => setPicked({ id: goal?.id ?? '', route });

  function go(): void {
    if (!goal || (!chosen && via.length > 0)) return;
    if (!send(goingThrough(goals, chosen))) return;
    letGo();
    dropRequest();
  }

  function show(): void {
    pick({ goals, route: index, isFromList: true });
    goTo('travel');
  }

  function goVia(): void {
    if (goal && goal.id !== via.at(-1)?.id) setVia([...via, goal]);
    setTyped('');
    setPicked({ id: '', route: 0 });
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
      size="large"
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
          {map && (
            <Button isDisabled={!goal} onPress={show}>
              Show on the map
            </Button>
          )}
        </>
      }
      verb="Go there"
      button={{ isDisabled: !goal }}
    >
      {via.length > 0 && (
        <Row>
          <Text tone="soft">Via</Text>
          {via.map(({ label: name }, at) => (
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
          onValueChange={(id) => setPicked({ id, route: 0 })}
        >
          <Command.Input
            ref={input}
            className={styles.typed}
            autoFocus
            placeholder={map?.hexes ? 'A place, a hex’s number, or a word of its note' : 'Where to?'}
            value={typed}
            onValueChange={(text) => {
              setTyped(text);
              clearRefusal();
            }}
            onKeyDown={onKeyDown}
          />
          <Command.List label="Places">
            {found.map(({ id, label, icon, detail }) => (
              <Command.Item key={id} value={id} className="pickedLine" onDoubleClick={go}>
                {createElement(icon, { size: 15, 'aria-hidden': true })}
                <span>{label}</span>
                <small>{detail()}</small>
              </Command.Item>
            ))}
          </Command.List>
        </Command>
        <div className={styles.routes} role="group" aria-label="Routes" aria-live="polite">
          <Routes campaign={campaign} goals={goals} routes={routes} chosen={chosen} onChoose={choose} />
          {!chosen && <Text tone="soft">{whyNoRoute(campaign, goal, goals)}</Text>}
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
