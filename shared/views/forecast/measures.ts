import { counted, listed, lowerFirst, toHundredths } from '../../core';
import { type GearUse, type Campaign, HARMS, type Leg, type Place } from '../../model';
import { type Choice, describeChoice, type SingleCommand } from '../../play';
import { isIll } from '../../rules/ailments';
import { isStricken, placeVisited } from '../../rules/outbreaks';
import { travellers } from '../../rules/party';
import { nameOfChoice, routesThrough } from '../../rules/routes';
import {
  countAffordable,
  type Goods,
  marketHere,
  priceHere,
  priceList,
  rationPrice,
} from '../../rules/supplies';
import { countLacking, countOf, placesIn, USUAL_GEAR } from '../../rules/gear';
import { endOfHop, legsAhead, keepsApart } from '../../world';
import { fuelNeeded } from './cold-nights';
import { planOf } from './plan';
import { isOpen } from './plans';
import { orderOf, type Stocking, stockingFor } from './stocking';
import { chanceOfDeath, type Forecast } from './summary';

/** One thing that the party might do about a danger. A remedy has at most one of each kind. */
export interface Measure {
  kind: 'way' | 'apart' | 'stores' | 'fare' | Choice['kind'] | GearUse;
  /** An order that can follow "and": "buy 12 rations". */
  name: string;
  commands: SingleCommand[];
  /** Coins that must come from somewhere. */
  found?: number;
  /** No market here has it. */
  needsSeller?: boolean;
}

/** A smaller chance than this calls for nothing. */
const SLIGHT = 0.02;
/** Stores are tried for the plan, and for journeys that weather and mishaps slow to these shares of its pace. */
const PACES = [1, 0.8, 0.6];
function adopting(
  campaign: Campaign,
  choice: Choice,
  name = describeChoice(choice, campaign).toLowerCase(),
): Measure {
  return { kind: choice.kind, name, commands: [{ type: 'adopt', choice }] };
}

/** Where none are sold here, rations can be planned at the next stop that sells them. */
function buyingAhead(campaign: Campaign, rations: number): Measure[] {
  const stop = legsAhead(campaign)
    .slice(0, -1)
    .find(({ to, isCutShort }) => !isCutShort && rationPrice(campaign.rules, to) !== null);
  if (!stop || rations === 0) return [];
  const changes = { rationsToBuy: stop.rationsToBuy + rations };
  const name = `buy ${counted(rations, 'ration')} at ${stop.to.name}`;
  return [{ kind: 'stores', name, commands: [{ type: 'planStop', legId: stop.id, changes }] }];
}

function buying(campaign: Campaign, stocking: Stocking): Measure[] {
  const { rations, water, mules } = stocking;
  if (priceHere(campaign, orderOf(stocking)) === null) return buyingAhead(campaign, rations);
  const bought = [rations > 0 && counted(rations, 'ration'), mules > 0 && counted(mules, 'pack mule')];
  const goods = bought.filter((good) => good !== false);
  const acts = [goods.length > 0 && `buy ${listed(goods)}`, water > 0 && `carry ${water} more water`];
  const name = acts.filter(Boolean).join(', ');
  return name ? [{ kind: 'stores', name, commands: [{ type: 'trade', buy: orderOf(stocking) }] }] : [];
}

function stores(campaign: Campaign, { runsOut: { food, water } }: Forecast): Measure[] {
  const isShort = Math.max(food.chance, water.chance) >= SLIGHT;
  const all = (isShort ? PACES : [1]).flatMap((share) => {
    const slowed = (leg: Leg): Leg => ({
      ...leg,
      footPace: leg.footPace * share,
      pace: leg.pace && leg.pace * share,
    });
    const stocking = stockingFor({ ...campaign, legs: campaign.legs.map(slowed) });
    // Thirst kills in days and hunger in weeks, so the water alone may do.
    return stocking ? [{ ...stocking, rations: 0 }, stocking].flatMap((each) => buying(campaign, each)) : [];
  });
  return [...new Map(all.map((measure) => [measure.name, measure])).values()];
}

/** Where no market here has it, it costs the usual price, and the GM must say who sells it. */
function getting(campaign: Campaign, use: GearUse, count: number): Measure[] {
  if (count <= 0) return [];
  const names: Partial<Record<GearUse, string>> = {
    boat: 'a boat',
    fuel: `fuel for ${counted(count, 'night')}`,
  };
  const name = names[use] ?? `${use === 'tents' ? use : USUAL_GEAR[use].name.toLowerCase()} for ${count}`;
  const lineAt = (place?: Place): Goods | undefined =>
    priceList(campaign.rules, place).find(({ ware, price }) => ware?.use === use && price !== null);
  const market = marketHere(campaign);
  const sold = market && lineAt(market);
  const { id = '', ware, price } = sold ?? lineAt() ?? {};
  if (!ware) return [];
  const bought = Math.ceil(count / placesIn(ware));
  const deal = { type: 'trade', buy: { [id]: bought } } as const;
  const command = sold ? deal : { ...deal, cost: toHundredths(bought * (price ?? 0)) };
  return [{ kind: use, name: `buy ${name}`, commands: [command], needsSeller: !sold }];
}

function gear(campaign: Campaign, { stuck, characters }: Forecast): Measure[] {
  const kills = (harm: string): boolean =>
    characters.some(({ causes }) => causes.some(({ cause }) => cause === harm));
  const uses: GearUse[] = kills(HARMS.cold) ? ['tents', 'coldGear'] : [];
  if (kills(HARMS.heat)) uses.push('heatGear');
  if (stuck.some(({ cause }) => cause === 'water')) uses.push('boat');
  // The cold slows a party, so it takes half as much again as the plan has nights.
  const fuel = kills(HARMS.cold) ? Math.ceil(1.5 * fuelNeeded(campaign, () => true)) : 0;
  return [
    ...uses.flatMap((use) => getting(campaign, use, countLacking(campaign, use))),
    ...getting(campaign, 'fuel', fuel - countOf(campaign, 'fuel')),
  ];
}

/** A few, plenty, and as many as the purse can spare. */
function dosesToTry(campaign: Campaign): number[] {
  const [few, plenty, price] = [3, 10, priceHere(campaign, { medicine: 1 }) ?? 0];
  const spared = countAffordable(campaign.supplies.purse - planOf(campaign).costs, price, plenty);
  return [...new Set([few, spared, plenty])].filter((doses) => doses > 0);
}

function care(campaign: Campaign, forecast: Forecast): Measure[] {
  const people = travellers(campaign);
  const isAiling = people.some(
    (one) => isIll(one) || one.exhaustion.length > 0 || one.health < one.maxHealth,
  );
  const needsDoses =
    chanceOfDeath(forecast) >= SLIGHT && (people.some(isIll) || forecast.anyIllness >= SLIGHT);
  return [
    ...(isAiling ? [2, 4, 7] : []).map((days) => adopting(campaign, { kind: 'rest', days })),
    ...(needsDoses ? dosesToTry(campaign) : []).map((doses) =>
      adopting(campaign, { kind: 'medicine', doses }),
    ),
  ];
}

function keepingApart(campaign: Campaign, { anyIllness }: Forecast): Measure[] {
  const { protocols, prompts, outbreaks, reminders } = campaign;
  const here = placeVisited(campaign);
  const isAsked = prompts.some(({ kind }) => kind === 'outbreak');
  const commands: SingleCommand[] = [];
  if (!protocols.keepApart && outbreaks.length + reminders.length > 0)
    commands.push({ type: 'setProtocols', changes: { keepApart: true } });
  // An open question is left to the protocol, since answering it would let the day run on.
  if (here && isStricken(campaign, here.id) && !keepsApart(campaign) && !isAsked)
    commands.push({ type: 'keepApart', isApart: true });
  const isWorthTrying = commands.length > 0 && anyIllness >= SLIGHT;
  return isWorthTrying ? [{ kind: 'apart', name: 'keep apart from stricken towns', commands }] : [];
}

function otherWays(campaign: Campaign): Measure[] {
  const last = campaign.journey.ahead.at(-1);
  const goal = last && endOfHop(last);
  if (!goal || 'wayId' in goal) return [];
  const keyOf = ({ wayId, name }: Leg): string => wayId ?? name;
  const own = new Set(legsAhead(campaign).map(keyOf));
  const routes = routesThrough(campaign, [goal]);
  return routes
    .filter(({ legs }) => legs.some((leg) => !own.has(keyOf(leg))))
    .map((route) => ({
      kind: 'way',
      name: `go ${lowerFirst(nameOfChoice(route, routes))}`,
      commands: [{ type: 'goTo', ...('placeId' in goal ? goal : { point: goal }), by: route.hops }],
    }));
}

function fare(campaign: Campaign, { stuck }: Forecast): Measure[] {
  const found = toHundredths(planOf(campaign).costs - campaign.supplies.purse);
  const isStranded = found > 0 && stuck.some(({ cause }) => cause === 'fare');
  return isStranded ? [{ kind: 'fare', name: 'find the fare', commands: [], found }] : [];
}

/** What is worth trying against the dangers in a forecast of the campaign. */
export function measuresFor(campaign: Campaign, forecast: Forecast): Measure[] {
  const ride = { kind: 'ride' } as const;
  return [
    ...stores(campaign, forecast),
    ...fare(campaign, forecast),
    ...gear(campaign, forecast),
    ...care(campaign, forecast),
    ...keepingApart(campaign, forecast),
    ...otherWays(campaign),
    ...(isOpen(campaign, ride) ? [adopting(campaign, ride, 'buy horses and ride')] : []),
  ];
}
