import { counted, listed, titled } from '../core';
import type { Upshot } from '../model';
import { conditionInWords } from './ailments';
import { bandsInWords, countedByKind, UPSHOTS } from './encounters';
import { type Consequence, eventInWords, type JournalEvent } from './events';
import { closureInWords, outbreakInWords } from './outbreaks';
import { afterSpan } from './inside';
import { introduced } from './people';
import { dealInWords, goods } from './travel';

// The journal records what was rolled. A recap tells what came of it, in these words.

/** One thing that a recap says. */
export interface Telling {
  /** Like tellings are joined, and `say` is then given the `name` of each. */
  say(names: readonly string[]): string;
  name?: string;
  /** The party is the subject, and `say` leaves it out. Two `short` ones can share a sentence. */
  party?: 'short' | 'long';
  /** Of a scene's tellings on one topic, only the last is told. A `minor` one gives way to any other. */
  topic?: string;
  minor?: true;
  /** A repeat is news, as with a sum of money. */
  counts?: true;
}

/** What the rest of the journal says of an event. */
interface Setting {
  results: readonly Consequence[];
  isSecret: boolean;
  inFight: boolean;
  isOfParty: boolean;
  /** Whom the party has met in this scene has been told. */
  hasMet: boolean;
  /** The last thing told was the arrival at this place. */
  isPassing: boolean;
  /** The places that the party reaches that day. */
  arrivals: readonly string[];
}

export function quoted(words: string): Telling {
  return { say: () => words };
}

export function partyDoes(words: string, party: Telling['party'] = 'short'): Telling {
  return { say: () => words, party };
}

function each(name: string, one: string, several: string, rest = ''): Telling {
  const say = (names: readonly string[]): string => {
    const all = [...new Set(names)];
    return `${listed(all)} ${all.length > 1 ? several : one}${rest}`;
  };
  return { name, say };
}

/** Foes that come out of hiding one by one are met all together. */
export function sighting(creature: string, isKind = false): Telling {
  // The verb keeps individuals apart from kinds, since only like tellings are joined.
  const verb = isKind ? 'meets' : 'comes upon';
  const bandsOf = (all: readonly string[]) => countedByKind(all).map((band) => ({ ...band, isKind }));
  return { name: creature, say: (all) => `${verb} ${bandsInWords(bandsOf(all))}`, party: 'short' };
}

export function fighting(rounds: number): Telling {
  return partyDoes(rounds > 0 ? `fights for ${counted(rounds, 'round')}` : 'fights');
}

function hurt(name: string, isDown: boolean): Telling {
  const topic = `${name} wounds`;
  return isDown
    ? { ...each(name, 'goes down', 'go down'), topic }
    : { ...each(name, 'is wounded', 'are wounded'), topic, minor: true };
}

/** What came of a fight that the dice settled, whose rounds are not told. */
export function aftermath(upshot: Upshot, results: readonly Consequence[]): Telling[] {
  const wounds = results.flatMap((result) => {
    if (result.type === 'stillUnder')
      return each(result.being, 'is', 'are', ` left ${conditionInWords(result.condition)}`);
    return result.type === 'wounded' ? hurt(result.being, result.left === 0) : [];
  });
  return [...wounds, quoted(titled(UPSHOTS[upshot]))];
}

function toll(setting: Setting): string {
  const { levels, rises } = resultOf(setting, 'exhaustion') ?? {};
  if (levels === undefined) return '';
  return levels > 0 ? ` (exhaustion ${rises ? '' : 'down to '}${levels})` : ' (no exhaustion left)';
}

function resultOf<Type extends Consequence['type']>(
  { results }: Setting,
  type: Type,
): Extract<Consequence, { type: Type }> | undefined {
  return results.findLast((result): result is Extract<Consequence, { type: Type }> => result.type === type);
}

function asJournalled(event: JournalEvent, setting: Setting): Telling {
  return {
    name: 'name' in event ? event.name : undefined,
    say: (names) => eventInWords(event, [...new Set(names)]) + toll(setting),
  };
}

type Teller<Type> = (event: Extract<JournalEvent, { type: Type }>, setting: Setting) => Telling | false;

function tellSave(
  { name, stake, isRecovery }: { name: string; stake: string; isRecovery: boolean },
  passed: boolean,
  setting: Setting,
): Telling | false {
  if (isRecovery ? !passed : setting.results.length === 0) return false;
  const [one, several] = isRecovery
    ? ['manages to', 'manage to']
    : passed
      ? ['rallies against', 'rally against']
      : ['weakens from', 'weaken from'];
  return { ...each(name, one, several, ` ${stake}${toll(setting)}`), topic: `${name} ${stake}` };
}

const CHECK_VERBS = {
  criticalFailure: ['badly fails', 'badly fail'],
  failure: ['fails', 'fail'],
  failed: ['fails', 'fail'],
  half: ['half passes', 'half pass'],
  success: ['passes', 'pass'],
  full: ['passes', 'pass'],
  critical: ['excels in', 'excel in'],
  epic: ['excels in', 'excel in'],
} as const;

const tellCheck: Teller<'check'> = ({ being, test, isSave, target, outcome, purpose }, setting) => {
  const [spotted, disarming] = [resultOf(setting, 'spotted'), resultOf(setting, 'disarming')];
  if (spotted) return each(being, 'spots', 'spot', ` a trap: ${spotted.trap}`);
  if (disarming?.done) return each(being, 'disarms', 'disarm', ` the trap: ${disarming.trap}`);
  if (disarming) return each(being, 'fails', 'fail', ` to disarm the trap: ${disarming.trap}`);
  if (purpose === 'sneak') return !setting.isSecret && each(being, 'tries', 'try', ' to go unseen');
  // The other purposes have events of their own, and a roll with no DC decides nothing.
  if (purpose !== 'check' || outcome === 'rolled') return false;
  const [one, several] = CHECK_VERBS[outcome];
  const what = ` the ${test} ${isSave ? 'save' : 'check'}${target ? ` on ${target}` : ''}`;
  return each(being, one, several, what);
};

const untold = (): false => false;
const onTopic = (topic: string, event: JournalEvent & { name: string }, setting: Setting): Telling => ({
  ...asJournalled(event, setting),
  topic: `${event.name} ${topic}`,
});

/** An event that is not here is told in the journal's words. */
const TELLERS: { [Type in JournalEvent['type']]?: Teller<Type> } = {
  departure: ({ place }, setting) => {
    const aboard = resultOf(setting, 'aboard');
    const leaves = setting.isPassing ? 'goes on' : place === null ? 'sets out' : `leaves ${place}`;
    if (!aboard) return partyDoes(resultOf(setting, 'overloaded') ? `${leaves} overloaded` : leaves);
    const fare = aboard.fare > 0 ? ` for ${goods('purse', aboard.fare)}` : '';
    return partyDoes(`${leaves} by ${aboard.transport}${fare}`);
  },
  arrival: ({ place, isEnd }, setting) => {
    const stay = resultOf(setting, 'staying');
    if (stay) return partyDoes(`reaches ${place}, to stay ${counted(stay.nights, 'night')}`, 'long');
    return partyDoes(`${isEnd ? 'arrives at' : 'reaches'} ${place}`);
  },
  weather: ({ pace }) => pace === 0 && partyDoes('waits out the weather'),
  turnBack: ({ place }) => partyDoes(`turns back toward ${place}`),
  courseSet: ({ place }) => partyDoes(`makes for ${place}`),
  detour: ({ place }) => partyDoes(`turns aside for ${place}`),
  newJourney: (event, setting) =>
    event.group ? partyDoes(`begins a new journey at ${event.place}`, 'long') : asJournalled(event, setting),
  sighted: ({ places }, { arrivals }) => {
    const onlySeen = places.filter((place) => !arrivals.includes(place));
    return onlySeen.length > 0 && partyDoes(`comes in sight of ${listed(onlySeen)}`);
  },
  lostEnds: () => partyDoes('loses its way and finds it again', 'long'),
  searchEnd: ({ found }) => partyDoes(`searches the area and finds ${listed(found) || 'nothing'}`, 'long'),
  wentInside: ({ place }) => partyDoes(`goes inside ${place}`),
  cameOut: ({ seconds }) => partyDoes(`comes out${afterSpan(seconds)}`),
  outbreakSeen: (event) => partyDoes(`finds that ${outbreakInWords(event)}`, 'long'),
  outbreakHeard: (event) => partyDoes(`hears that ${outbreakInWords(event)}`, 'long'),
  closureHeard: (event) => partyDoes(`hears that ${closureInWords(event)}`, 'long'),
  keepsApart: ({ place }) => partyDoes(`keeps apart from ${place}`),
  goesIn: ({ place, why }) =>
    partyDoes(
      why === 'stays' ? `stays in ${place}` : `goes into ${place}${why === 'food' ? ' for food' : ''}`,
    ),
  thingsLeft: ({ things }) => partyDoes(`leaves ${listed(things)} behind`),
  thingsPickedUp: ({ things }) => partyDoes(`picks up ${listed(things)}`),
  purchase: ({ rations, cost }, setting) =>
    partyDoes(
      resultOf(setting, 'purseShort')
        ? `can afford ${rations > 0 ? 'only ' : ''}${goods('rations', rations)}`
        : `buys ${goods('rations', rations)} for ${goods('purse', cost)}`,
    ),
  trade: (deal) => ({ ...partyDoes(dealInWords(deal), 'long'), counts: true }),
  gainOrLoss: ({ of, change }) => ({
    ...partyDoes(`${change > 0 ? 'gains' : 'loses'} ${goods(of, Math.abs(change))}`),
    counts: true,
  }),
  forage: (event, setting) => ({ ...asJournalled(event, setting), ...(event.found > 0 && { counts: true }) }),

  tableRoll: ({ result }) => quoted((result ?? '').replaceAll(' → ', ' ')),
  rowTold: ({ row }) => quoted(row.replaceAll(' → ', ' ')),
  meeting: ({ bands }, { isSecret }) =>
    isSecret ? quoted(`Out of sight: ${bandsInWords(bands)}`) : partyDoes(`meets ${bandsInWords(bands)}`),
  personMet: (event, setting) =>
    event.day === null ? partyDoes(`meets ${introduced(event)}`, 'long') : asJournalled(event, setting),
  personHeardOf: (event) => partyDoes(`hears of ${introduced(event)}`, 'long'),
  slippedPast: ({ bands }) => partyDoes(`slips past ${bandsInWords(bands)}`),
  appears: ({ name, creature, isKind }) => sighting(creature ?? name, isKind),
  encounterEnd: ({ ending }, { hasMet }) =>
    ending === 'talked'
      ? partyDoes(`talks its way through${hasMet ? '' : ' an encounter'}`)
      : ending === 'avoided' && partyDoes(hasMet ? 'avoids a fight' : 'avoids an encounter'),
  damage: (event, setting) => {
    const isDown = resultOf(setting, 'down') !== undefined;
    if (event.points === 0) return false;
    if (!setting.inFight)
      return { ...quoted(eventInWords(event) + (isDown ? ' and goes down' : '')), counts: true };
    if (!setting.isOfParty) return isDown && each(event.name, 'falls', 'fall');
    return hurt(event.name, isDown);
  },
  healing: ({ name, points }, { isOfParty }) =>
    isOfParty && points > 0 && each(name, 'regains health', 'regain health'),

  check: tellCheck,
  noticed: ({ name, by }) =>
    each(name, 'is', 'are', by.length > 0 ? ` noticed by ${listed(by)}` : ' not noticed'),
  lossRuled: (event, setting) => event.points > 0 && onTopic(event.cause, event, setting),
  teamwork: ({ succeeds, tests }) =>
    partyDoes(`${succeeds ? 'passes' : 'fails'} the ${listed(tests)} check as a team`),
  save: (event, setting) => tellSave(event, event.passed, setting),
  halfSaveStands: (event, setting) => tellSave(event, false, setting),
  failureStands: (event, setting) => tellSave(event, false, setting),
  // A cure stands for that night's save, and the last interlude for them all.
  cure: (event, setting) => onTopic(event.disease, event, setting),
  cooling: (event, setting) => onTopic('cooling', event, setting),
  enduranceLoss: (event, setting) => onTopic(event.cause, event, setting),
  condition: ({ name, condition, poison }, { isOfParty }) =>
    isOfParty && each(name, 'is', 'are', ` ${conditionInWords(condition)}${poison ? ` by ${poison}` : ''}`),

  session: untold,
  dice: untold,
  halt: untold,
  searchBegun: untold,
  searchCheck: untold,
  attack: untold,
  hitWaived: untold,
  barred: untold,
  teamNoticed: untold,
  sharedSneak: untold,
  sneakEnd: untold,
  campWoken: untold,
  highAlert: untold,
  alertLapse: untold,
  conditionEnd: untold,
  trapDamage: untold,
  trapWaived: untold,
  gainsWaived: untold,
  noRoom: untold,
  thingsPassedOver: untold,
  leftBehind: untold,
  successesRuled: untold,
};

export function tellingOf(event: JournalEvent, setting: Setting): Telling | false {
  return ((TELLERS[event.type] as typeof asJournalled | undefined) ?? asJournalled)(event, setting);
}
