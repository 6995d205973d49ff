import { STOCK_WARES } from '../../../rules/supplies';

interface Transport {
  name: string;
  pace: number;
  fare: number;
  byNight?: boolean;
}

interface Way {
  id: string;
  name: string;
  own: object;
  countryId: string;
  transport: Transport | null;
}

interface Group {
  id: string;
  supplies: { waterskins: number; animals: object[]; gear: object[] };
  journey: { going: string; ahead: { wayId: string }[] };
  protocols: object;
}

interface Campaign {
  nextId: number;
  party: { groupId: string; death: object | null }[];
  groups: Group[];
  world: { places: { price?: number | null }[]; ways: Way[] };
  library: { countries: object[] };
  rules: { forage?: { dc: number; finds: string; hours: number }; prices: object };
}

const OLD_FORAGE = { dc: 15, finds: '1d6' };
const OLD_TRANSPORT_PACE = 30;
const WATERSKINS_EACH = 3;
/** Water was one terrain, so a way's name is all that tells a river from the sea. */
const FRESH_WATER = /river|stream\b|\b(lakes?|lochs?|meres?|canals?|fords?|brooks?)\b/i;

/** One DC and one find served every country. */
function moveForaging({ rules, library }: Campaign): void {
  const { dc, finds, hours } = rules.forage ?? { ...OLD_FORAGE, hours: 2 };
  for (const country of library.countries)
    Object.assign(
      country,
      dc !== OLD_FORAGE.dc && { forageDc: dc },
      finds !== OLD_FORAGE.finds && { forageFood: finds },
    );
  Object.assign(rules, { forageHours: hours });
  delete rules.forage;
}

/** A patrolled road could only be a transport of that name. One with its own pace or a toll stays a transport. */
function updateWay(way: Way, groups: Group[]): void {
  const { transport } = way;
  const isOnWater = way.countryId === 'water';
  const isAsItCame = transport?.pace === OLD_TRANSPORT_PACE && transport.fare === 0;
  const patrolled = isAsItCame && !isOnWater && /patrolled/i.test(transport.name);
  Object.assign(way, { patrolled, transport: patrolled ? null : transport });
  if (transport && isOnWater) transport.byNight = true;
  if (isOnWater && !FRESH_WATER.test(way.name)) Object.assign(way.own, { dry: true, barren: true });
  for (const { journey } of groups)
    if (patrolled && journey.going === 'aboard' && journey.ahead[0]?.wayId === way.id)
      journey.going = 'ownWay';
}

/** A party that was to cross water by itself must have had a boat. */
function hasOwnBoat({ world }: Campaign, { journey }: Group): boolean {
  const waters = new Map(
    world.ways.filter(({ countryId }) => countryId === 'water').map((way) => [way.id, way]),
  );
  return journey.ahead.some(({ wayId }, at) => {
    const way = waters.get(wayId);
    return way && (way.transport === null || (at === 0 && journey.going === 'ownWay'));
  });
}

function updateGroup(campaign: Campaign, group: Group): void {
  const { supplies, journey, protocols } = group;
  const members = campaign.party.filter(({ groupId, death }) => groupId === group.id && !death);
  supplies.waterskins ||= WATERSKINS_EACH * members.length;
  for (const animal of supplies.animals) Object.assign(animal, { daysWithout: { food: 0, water: 0 } });
  if (hasOwnBoat(campaign, group))
    supplies.gear.push({ id: `#${campaign.nextId++}`, name: 'Boat', load: 0, use: 'boat' });
  Object.assign(journey, { stuck: null, outside: [] });
  Object.assign(protocols, { forage: true });
}

/** Load, animals, inns, wages and water crossings had no rules, and so take the new defaults. */
export function updateRoad(old: object): void {
  const campaign = old as Campaign;
  const { rules, world, party, groups } = campaign;
  moveForaging(campaign);
  Object.assign(rules, { overloadSlows: true, wares: STOCK_WARES.map((ware) => ({ ...ware })), buyBack: 50 });
  Object.assign(rules.prices, { inn: 2, wage: 1, mule: 20, horse: 40, exceptional: 200 });
  for (const character of party) Object.assign(character, { wage: null, owed: 0, foragedAt: null });
  for (const place of world.places) place.price ??= null;
  for (const way of world.ways) updateWay(way, groups);
  for (const group of groups) updateGroup(campaign, group);
}
