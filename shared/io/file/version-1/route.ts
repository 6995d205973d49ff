import type { Document } from '../from-version-1';

interface Site {
  name: string;
  feeds: boolean;
  shelters: boolean;
  water: boolean;
  notes: string;
}

export interface Place extends Site, Document {
  id: string;
}

interface Way {
  id: string;
  name: string;
  fromId: string;
  toId: string;
  miles: number;
  countryId: string;
  [field: string]: unknown;
}

export interface World {
  places: Place[];
  ways: Way[];
}

interface OldLeg extends Document {
  id: string;
  name: string;
  to: Site & { nights: number; rationsToBuy: number };
  miles: number;
  terrain: string;
  transport: object | null;
}

interface OldCampaign {
  nextId: number;
  journey: { origin: Site; legs: OldLeg[]; leg: number };
  rules: { units: string };
  library: { countries: (Document & { id: string })[] };
}

/** What version 1 called the point at which a leg was cut short. */
const TURNING_POINT = 'Turning point';
const SHORTEST_WAY = 0.01;
const LONGEST_NOTES = 50_000;
const FIGURES = [
  'checksPerDay',
  'dayTableId',
  'nightTableId',
  'quietShare',
  'dry',
  'barren',
  'climateId',
  'temperature',
];

/** Turning back numbered the legs that it copied. A leg that the GM typed has a longer id. */
const isCopy = ({ id }: OldLeg): boolean => /^#\d+$/.test(id);

export function placeOf(id: string, { name, feeds, shelters, water, notes }: Site, kind = 'place'): Place {
  return { id, name, kind, onDiagram: null, passThrough: false, feeds, shelters, water, notes };
}

function bothNotes(first: string, second: string): string {
  if (first.includes(second)) return first;
  if (second.includes(first)) return second;
  const written = new Set(first.split('\n\n'));
  return [first, ...second.split('\n\n').filter((paragraph) => !written.has(paragraph))].join('\n\n');
}

/** Follows the old route leg by leg, and makes the places and ways that it has not yet come by. */
class Survey {
  readonly places: Place[] = [];
  readonly ways: Way[] = [];
  /** Along which way, and how far, each place was first come upon. */
  readonly found = new Map<Place, Pick<Way, 'name' | 'miles'>>();
  /** The ways that the party has still to travel, which a later leg may therefore not change. */
  private readonly ahead = new Set<Way>();

  constructor(private readonly campaign: OldCampaign) {}

  addPlace(site: Site): Place {
    const place = placeOf(`#${this.campaign.nextId++}`, site);
    this.places.push(place);
    return place;
  }

  /** Where a leg has been before, its later copy is the one that the GM last saw and edited. */
  follow(from: Place, leg: OldLeg, isBehind: boolean): { way: Way; to: Place } {
    const known = this.knownEnd(from, leg);
    const to = known ?? this.addPlace(leg.to);
    const { feeds, shelters, water, notes } = leg.to;
    Object.assign(to, { feeds, shelters, water, notes: bothNotes(to.notes, notes) });

    const facts = this.factsOf(leg);
    const namesakes = this.waysFrom(from).filter(({ way }) => way.name === leg.name);
    const same = namesakes.find(
      ({ way, end }) =>
        end === to &&
        way.miles === leg.miles &&
        (!this.ahead.has(way) || JSON.stringify({ ...way, ...facts }) === JSON.stringify(way)),
    );
    const way = same?.way ?? { id: leg.id, fromId: from.id, toId: to.id, oneWay: false, notes: '', ...facts };
    if (same) Object.assign(way, facts);
    else this.ways.push(way);
    if (!isBehind) this.ahead.add(way);

    // A second turn, part of the way back, lies on a way that is already known.
    const cut = !known && isBehind && isCopy(leg) ? namesakes[0]?.way : undefined;
    if (cut && cut.miles - leg.miles >= SHORTEST_WAY)
      Object.assign(cut, {
        [cut.fromId === from.id ? 'fromId' : 'toId']: to.id,
        miles: cut.miles - leg.miles,
      });
    if (!known) this.found.set(to, { name: leg.name, miles: (cut ?? leg).miles });
    return { way, to };
  }

  /** The newest first. */
  private waysFrom({ id }: Place): { way: Way; end: Place | undefined }[] {
    return this.ways
      .filter(({ fromId, toId }) => fromId === id || toId === id)
      .map((way) => ({
        way,
        end: this.places.find((end) => end.id === (way.toId === id ? way.fromId : way.toId)),
      }))
      .toReversed();
  }

  /** A name alone is not enough: a GM may well have called three stops "Camp". */
  private knownEnd(from: Place, leg: OldLeg): Place | undefined {
    const { name, notes, feeds, shelters, water } = leg.to;
    const retraced = this.waysFrom(from).filter(({ way }) => way.miles === leg.miles);
    const candidates = retraced.map(({ end }) => end);
    const [home] = this.places;
    if (name !== TURNING_POINT) {
      if (isCopy(leg)) candidates.push(...this.places.toReversed());
      if (home?.feeds === feeds && home.shelters === shelters && home.water === water) candidates.push(home);
    }
    return candidates.find(
      (place) =>
        place !== from && place?.name === name && bothNotes(place.notes, notes).length <= LONGEST_NOTES,
    );
  }

  private factsOf(leg: OldLeg): Pick<Way, 'name' | 'miles' | 'countryId'> & Document {
    const { name, miles, terrain, pace, transport } = leg;
    const country = this.campaign.library.countries.find(({ id }) => id === terrain);
    const own = FIGURES.filter((key) => leg[key] !== country?.[key]).map((key) => [key, leg[key]]);
    return { name, miles, countryId: terrain, own: Object.fromEntries(own), pace, transport };
  }
}

/** The far end of a leg that was cut short is lost, so the way ends at a place that says where it lies. */
function nameTurningPoints({ places, found }: Survey, units: string): void {
  const numbers = new Map<string, number>();
  for (const place of places.filter(({ name }) => name === TURNING_POINT)) {
    const way = found.get(place);
    const distance = way && Math.round(units === 'miles' ? way.miles : way.miles * 1.609344);
    const name = way
      ? `${way.name.slice(0, 170)}, ${units === 'miles' ? 'mile' : 'km'} ${distance}`
      : 'The wayside';
    const number = (numbers.get(name) ?? 0) + 1;
    numbers.set(name, number);
    place.name = number > 1 ? `${name} (${number})` : name;
  }
}

/** The record of a leg that has been travelled. With no leg, it is a journey's origin. */
export function pastLeg(end: Place, leg?: OldLeg, wayId: string | null = null): Document {
  const { id = 'origin', name = end.name, terrain = 'open', miles = 0, transport = null } = leg ?? {};
  return {
    id,
    wayId,
    name,
    terrain,
    miles,
    pace: null,
    transport,
    end: { placeId: end.id },
    endName: end.name,
  };
}

/** Legs become ways between places. What turning back copied becomes one again. */
export function layOutRoute(old: object): void {
  const campaign = old as OldCampaign;
  const { origin, legs, leg: current, ...journey } = campaign.journey;
  const survey = new Survey(campaign);
  const home = survey.addPlace(origin);
  let here = home;
  const steps = legs.map((leg, index) => {
    const { way, to } = survey.follow(here, leg, index < current);
    here = to;
    return { leg, way, to };
  });
  nameTurningPoints(survey, campaign.rules.units);
  Object.assign(campaign, {
    world: { places: survey.places, ways: survey.ways },
    journey: {
      ...journey,
      origin: pastLeg(home),
      behind: steps.slice(0, current).map(({ leg, way, to }) => pastLeg(to, leg, way.id)),
      ahead: steps.slice(current).map(({ leg, way, to }) => ({
        id: leg.id,
        wayId: way.id,
        toId: to.id,
        nights: leg.to.nights,
        rationsToBuy: leg.to.rationsToBuy,
      })),
    },
  });
}
