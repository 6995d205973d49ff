import {
  type Animal,
  type AnimalKind,
  isWater,
  type Journey,
  type PastLeg,
  type Terrain,
  type Transport,
} from '../../model';

export const ANIMALS: Readonly<Record<AnimalKind, { name: string; carries: number }>> = {
  mule: { name: 'Pack mule', carries: 60 },
  horse: { name: 'Riding horse', carries: 30 },
  exceptional: { name: 'Exceptional horse', carries: 30 },
};

export function blankAnimal(id: string, kind: AnimalKind, name = ANIMALS[kind].name): Animal {
  return { id, name, kind, carries: ANIMALS[kind].carries, daysWithout: { food: 0, water: 0 } };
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
  const isShip = isWater(terrain);
  return {
    name: isShip ? 'Armed ship' : 'Guarded caravan',
    pace: 30,
    fare: 0,
    feeds: true,
    shelters: isShip,
    byNight: isShip,
  };
}

export function blankJourney(number: number, startedAt: number, origin: PastLeg): Journey {
  return {
    number,
    startedAt,
    origin,
    behind: [],
    ahead: [],
    progress: 0,
    going: 'waiting',
    turnedAtLeg: 0,
    leavesOn: 0,
    haltUntil: 0,
    march: null,
    nursing: false,
    stuck: null,
    outside: [],
    watered: false,
    camps: [],
    marks: [],
  };
}
