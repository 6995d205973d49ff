import { plain } from '../../../core';
import type { Document } from '../from-version-1';
import { pastLeg, type Place, placeOf, type World } from './route';

interface Character {
  id: string;
  name: string;
  death: object | null;
  staysBehind?: boolean;
}

interface PastLeg {
  terrain: string;
  miles: number;
  end: { placeId: string };
}

interface Group extends Document {
  journey: {
    number: number;
    origin: PastLeg;
    behind: PastLeg[];
    camps: { at: number; miles: number }[];
    marks: Group['journey']['camps'];
  };
  scene: {
    fight: { turnId: string | null; order: { id: string }[]; acted: string[]; surprised: string[] } | null;
    lastCheck: { attempts: { test: { who: string } }[] } | null;
  };
  protocols: { watchOrder: string[] };
  prompts: { who?: string; victimIds?: string[] }[];
  dueRolls: { who?: string }[];
}

interface OldCampaign extends Group {
  clock: number;
  nextId: number;
  party: Character[];
  world: World;
}

interface OldEntry {
  at: number;
  journey: number;
  who: string[];
  text: string;
}

const GROUP_FIELDS = [
  'supplies',
  'journey',
  'weather',
  'scene',
  'activity',
  'protocols',
  'prompts',
  'dueRolls',
];

/** The stop nearest to where someone was left. Only the journal knows when that was. */
function leftAt({ id }: Character, { journey, clock }: OldCampaign, journal: OldEntry[]): PastLeg {
  const entry = journal.findLast(({ who, text }) => who[0] === id && text.endsWith(' stays behind'));
  if (entry && entry.journey !== journey.number) return journey.origin;
  const passed = [...journey.camps, ...journey.marks].filter(({ at }) => at <= (entry?.at ?? clock));
  let miles = passed.reduce((most, point) => Math.max(most, point.miles), 0);
  let stop = journey.origin;
  for (const leg of journey.behind) {
    if (miles < leg.miles / 2) break;
    miles -= leg.miles;
    stop = leg;
  }
  return stop;
}

/** Those who stayed behind were fed and sheltered anywhere, for nothing. A place that does not offer that gets a camp beside it. */
function campNear(campaign: OldCampaign, place: Place, countryId: string, owner: string): Place {
  if (place.feeds && place.shelters && place.water) return Object.assign(place, { price: 0 });
  const name = `${owner}’s camp`;
  const camp = placeOf(
    `#${campaign.nextId++}`,
    { name, feeds: true, shelters: true, water: true, notes: '' },
    'camp',
  );
  campaign.world.places.push(Object.assign(camp, { price: 0 }));
  campaign.world.ways.push({
    id: `#${campaign.nextId++}`,
    name: `The path to ${name}`,
    fromId: place.id,
    toId: camp.id,
    oneWay: false,
    miles: 1,
    countryId: countryId === 'water' ? 'open' : countryId,
    own: {},
    pace: null,
    transport: null,
    notes: '',
  });
  return camp;
}

/** A group with no stores and nowhere to go, which takes with it whatever was waiting on its members. */
function groupAt(camp: Place, ids: string[], campaign: OldCampaign): Document {
  const isTheirs = ({ who = '' }: { who?: string }): boolean => ids.includes(who);
  const { journey, scene, protocols, prompts, dueRolls, clock } = campaign;
  return {
    supplies: { rations: 0, water: 0, waterskins: 0, medicine: 0, purse: 0, gear: [], animals: [] },
    journey: {
      ...journey,
      startedAt: clock,
      origin: pastLeg(camp),
      behind: [],
      ahead: [],
      progress: 0,
      going: 'waiting',
      turnedAtLeg: 0,
      leavesOn: 0,
      haltUntil: 0,
      march: null,
      nursing: false,
      camps: [],
      marks: [],
    },
    weather: { name: 'Fair', pace: 100, temperature: 'mild' },
    scene: { ...scene, light: null, temperature: null, foes: [], traps: [], fight: null, lastCheck: null },
    activity: 'rest',
    protocols: { ...protocols, watchOrder: protocols.watchOrder.filter((id) => ids.includes(id)) },
    prompts: prompts.filter(isTheirs),
    dueRolls: dueRolls.filter(isTheirs),
  };
}

function forget(group: Group, gone: string[]): void {
  const isHere = (id = ''): boolean => !gone.includes(id);
  const { scene, protocols } = group;
  const { fight } = scene;
  group.prompts = group.prompts.filter(({ who }) => isHere(who));
  group.dueRolls = group.dueRolls.filter(({ who }) => isHere(who));
  for (const prompt of group.prompts)
    if (prompt.victimIds) prompt.victimIds = prompt.victimIds.filter(isHere);
  protocols.watchOrder = protocols.watchOrder.filter(isHere);
  if (scene.lastCheck?.attempts.some(({ test }) => !isHere(test.who))) scene.lastCheck = null;
  if (!fight) return;
  fight.order = fight.order.filter(({ id }) => isHere(id));
  fight.acted = fight.acted.filter(isHere);
  fight.surprised = fight.surprised.filter(isHere);
  if (fight.turnId !== null && !isHere(fight.turnId))
    fight.turnId = fight.order[fight.acted.length]?.id ?? fight.acted.pop() ?? null;
}

/** The party becomes the first group, and those who stayed behind a group for each place where they were left. */
export function formGroups(old: object, journal: unknown): void {
  const campaign = old as OldCampaign;
  const { party, world } = campaign;
  // With nobody gone on ahead, nobody is behind.
  const away = party.every(({ staysBehind }) => staysBehind)
    ? []
    : party.filter(({ staysBehind, death }) => staysBehind && !death);
  const stops = away.map((character) => leftAt(character, campaign, journal as OldEntry[]));
  for (const character of party) {
    Object.assign(character, { groupId: 'party', absent: false });
    delete character.staysBehind;
  }

  const others = world.places.flatMap((place) => {
    const members = away.filter((_, at) => stops[at]?.end.placeId === place.id);
    const [first] = members;
    if (!first) return [];
    const [id, owner] = [`#${campaign.nextId++}`, first.name.slice(0, 150)];
    for (const character of members) Object.assign(character, { groupId: id });
    const camp = campNear(campaign, place, stops[away.indexOf(first)]?.terrain ?? 'open', owner);
    const ids = members.map((character) => character.id);
    return plain({ id, name: `${owner}’s group`, ...groupAt(camp, ids, campaign) });
  });
  forget(
    campaign,
    away.map(({ id }) => id),
  );
  const own = Object.fromEntries(GROUP_FIELDS.map((key) => [key, campaign[key]]));
  for (const key of GROUP_FIELDS) delete campaign[key];
  campaign.groups = [{ id: 'party', name: 'The party', ...own }, ...others].map((group) =>
    Object.assign(group, { restsUntil: 0, beside: [], formerly: [], isFollowed: false }),
  );
}
