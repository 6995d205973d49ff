import { DAY, plain } from '../../core';
import type { Random } from '../../core/dice';
import { type Campaign, type Character, characterProfileSchema, characterSchema } from '../../model';
import { runClock } from '../../play';
import type { Play } from '../../rules/engine';
import { blankWorld } from '../../world';

/** The campaign that every run starts from: detached from the caller's, and without its trail or its foes. */
export function startingPoint(campaign: Campaign): Campaign {
  return plain({
    ...campaign,
    // The legs hold all of the world that a run needs.
    world: blankWorld(),
    party: campaign.party.map((character) => ({ ...character, course: [] })),
    journey: { ...campaign.journey, camps: [], marks: [] },
    scene: { ...campaign.scene, foes: [], fight: null, lastCheck: null },
  });
}

// `map`, and a spread with changes, give V8 arrays and objects of shifting shapes, and every rule that has been
// compiled for one shape is thrown away on meeting the next.

function copyWith<Value extends object>(value: Value, changes: Partial<Value>): Value {
  // Assigned onto an empty object, as many fields as a campaign has would turn it into a slow dictionary.
  return Object.assign({ ...value }, changes);
}

function copyAll<Item>(items: readonly Item[], copy: (item: Item) => Item): Item[] {
  const copies: Item[] = [];
  for (const item of items) copies.push(copy(item));
  return copies;
}

function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value) ? (copyAll(value, copyOf) as Value) : { ...value };
}

/** The lists and records of a character that play changes in place, which is all of them outside the profile. */
const CHANGING = characterSchema
  .keyof()
  .options.filter(
    (key) =>
      !(key in characterProfileSchema.shape) &&
      ['array', 'object', 'record'].includes(characterSchema.shape[key].type),
  );

function copyCharacter(from: Character): Character {
  const copy = { ...from };
  // A level is never changed, and a patient's card follows each one into the future by its identity.
  for (const key of CHANGING)
    (copy[key] as unknown) = key === 'exhaustion' ? from[key].slice() : copyOf(from[key]);
  return copy;
}

/** Copies only what the clock changes. Sheets, legs, rules and the library are shared by every run. */
export function copyForPlay(start: Campaign): Campaign {
  return copyWith(start, {
    party: copyAll(start.party, copyCharacter),
    supplies: { ...start.supplies },
    journey: copyWith(start.journey, {
      behind: start.journey.behind.slice(),
      ahead: start.journey.ahead.slice(),
      camps: [],
      marks: [],
    }),
    scene: { ...start.scene },
    prompts: start.prompts.slice(),
    dueRolls: start.dueRolls.slice(),
    reminders: start.reminders.slice(),
  });
}

/** Play with no GM to ask and no journal to keep. */
export function unattended(
  campaign: Campaign,
  random: Random,
  stopAtLeg: number | null,
  onClock?: Play['onClock'],
): Play {
  return { campaign, random, journal: undefined, montage: true, running: true, stopAtLeg, onClock };
}

/** A montage to the journey's end, on a copy. It gives up after `capDays`. */
export function playOut(
  campaign: Campaign,
  random: Random,
  capDays: number,
  onClock?: Play['onClock'],
): Campaign {
  campaign.passage = {
    until: campaign.clock + capDays * DAY,
    activity: 'travel',
    untilEvent: false,
    held: false,
  };
  runClock(unattended(campaign, random, campaign.legs.length, onClock));
  return campaign;
}
