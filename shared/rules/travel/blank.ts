import type { Animal, AnimalKind, Journey, Leg, Place, Terrain, Transport } from '../../model';

export const ANIMALS: Readonly<Record<AnimalKind, { name: string; carries: number }>> = {
  mule: { name: 'Pack mule', carries: 60 },
  horse: { name: 'Riding horse', carries: 30 },
  exceptional: { name: 'Exceptional horse', carries: 30 },
};

export function blankAnimal(id: string, kind: AnimalKind, name = ANIMALS[kind].name): Animal {
  return { id, name, kind, carries: ANIMALS[kind].carries };
}

/** A name or a load that came with the old kind goes with it. What the GM typed stays. */
export function withKind(animal: Animal, kind: AnimalKind): Animal {
  const [old, next] = [ANIMALS[animal.kind], ANIMALS[kind]];
  return {
    ...animal,
    kind,
    name: animal.name === old.name ? next.name : animal.name,
    carries: animal.carries === old.carries ? next.carries : animal.carries,
  };
}

export function blankTransport(terrain: Terrain): Transport {
  const isShip = terrain === 'water';
  return {
    name: isShip ? 'Armed ship' : 'Guarded caravan',
    pace: 30,
    fare: 0,
    feeds: true,
    shelters: isShip,
  };
}

export function blankPlace(name: string, changes: Partial<Place> = {}): Place {
  return {
    name,
    feeds: false,
    shelters: false,
    water: true,
    nights: 0,
    rationsToBuy: 0,
    notes: '',
    ...changes,
  };
}

export function blankLeg(id: string, changes: Partial<Leg> = {}): Leg {
  return {
    id,
    name: 'The way on',
    to: blankPlace('Journey’s end'),
    miles: 50,
    terrain: 'open',
    pace: null,
    checksPerDay: 2,
    dayTableId: null,
    nightTableId: null,
    quietShare: 0,
    dry: false,
    barren: false,
    climateId: null,
    temperature: 'mild',
    transport: null,
    ...changes,
  };
}

export function blankJourney(number: number, startedAt: number, origin: Place): Journey {
  return {
    number,
    startedAt,
    origin,
    legs: [],
    leg: 0,
    progress: 0,
    going: 'waiting',
    turnedAtLeg: 0,
    behind: [],
    leavesOn: 0,
    haltUntil: 0,
    march: null,
    nursing: false,
    camps: [],
    marks: [],
  };
}
