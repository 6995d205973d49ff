import type { Animal, AnimalKind, Campaign, Provision } from '../../model';
import { holdClock, type Play, somethingHappens } from '../engine';
import { DEPRIVATIONS } from '../hazards';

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

/** What an animal takes a day where it cannot graze or drink, and the days without that weaken and kill it. */
export const ANIMAL_NEEDS: Readonly<Record<Provision, { takes: number; weakens: number; kills: number }>> = {
  food: { takes: 1, weakens: 2, kills: 10 },
  water: { takes: 2, weakens: 1, kills: 4 },
};

/** It cannot be ridden, and carries half. */
export function isWeak({ daysWithout }: Animal): boolean {
  return daysWithout.food >= ANIMAL_NEEDS.food.weakens || daysWithout.water >= ANIMAL_NEEDS.water.weakens;
}

function isAnyWithout({ supplies }: Campaign, of: Provision): boolean {
  for (const animal of supplies.animals) if (animal.daysWithout[of] > 0) return true;
  return false;
}

function reportChanges(play: Play, of: Provision, before: Animal[], after: Animal[]): void {
  const report = (
    event: 'animalsGoWithout' | 'animalsWeaken' | 'animalsRecover' | 'animalsDie',
    isSo: (now: Animal, was: Animal) => boolean,
  ): void => {
    const animals = after.filter((now, at) => isSo(now, before[at] ?? now)).map(({ name }) => name);
    if (animals.length === 0) return;
    play.journal?.add(event, { of, animals });
    somethingHappens(play);
    if (event === 'animalsDie' && !play.montage) holdClock(play);
  };
  report('animalsGoWithout', (now) => now.daysWithout[of] === 1 && !isWeak(now));
  report('animalsWeaken', (now, was) => isWeak(now) && !isWeak(was));
  report('animalsRecover', (now, was) => !isWeak(now) && isWeak(was));
  report('animalsDie', (now) => now.daysWithout[of] >= ANIMAL_NEEDS[of].kills);
}

/** Not a spread, which would give V8 animals of ever more shapes. */
function afterDay({ id, name, kind, carries, daysWithout }: Animal, of: Provision, lacks: boolean): Animal {
  const days = { food: daysWithout.food, water: daysWithout.water };
  days[of] = lacks ? days[of] + 1 : 0;
  return { id, name, kind, carries, daysWithout: days };
}

/** Ends the animals' day. It is always the last on the list who go `without`, so none is kept alive by turns. */
export function tendAnimals(play: Play, of: Provision, without: number): void {
  const { campaign } = play;
  const { supplies, rules } = campaign;
  const lacking = without > 0 && rules.hazards[DEPRIVATIONS[of].cause] ? without : 0;
  if (lacking === 0 && !isAnyWithout(campaign, of)) return;
  // A forecast's runs share the list, so it is replaced and not changed.
  const before = supplies.animals;
  const after = before.map((animal, at) => afterDay(animal, of, at >= before.length - lacking));
  if (play.journal) reportChanges(play, of, before, after);
  supplies.animals = after.filter(({ daysWithout }) => daysWithout[of] < ANIMAL_NEEDS[of].kills);
}
