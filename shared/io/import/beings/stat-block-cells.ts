import { isRecord, signed } from '../../../core';
import { oneLine, stripMarkup } from '../../../core/text';
import { scoreModifier } from '../../../rules/rulesets';
import { arrayOf, type JsonObject, objectOf, textOf } from '../text/json';
import { attackLines } from './attacks';
import { fieldOf, keyOf, labelOf } from './fields';
import type { Cell } from './source';

/** What a program keeps for itself. */
const BOOKKEEPING =
  /^(?:_?id|index|url|slug|image|imageurl|img\w*|token|version|path|player|layout|statblock|lastupdatems|updatedat|document\w*)$/;
const SCORES = ['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'];
const DEEPEST = 4;

const nameOf = (item: JsonObject): string =>
  oneLine(stripMarkup(textOf(item.name ?? item.Name))).replace(/\.$/, '');
const proseOf = (item: JsonObject): string => textOf(item.desc ?? item.Content);

/** Any value as words: `{ walk: "30 ft." }` is "walk 30 ft.", and a trait is its name and its text. */
function wordsOf(value: unknown, depth = 0): string {
  if (depth > DEEPEST) return '';
  if (Array.isArray(value)) {
    const separator = value.some((item) => proseOf(objectOf(item))) ? '\n' : ', ';
    return value
      .map((item) => wordsOf(item, depth + 1))
      .filter(Boolean)
      .join(separator);
  }
  if (!isRecord(value)) return value === true ? 'yes' : textOf(value);
  if (proseOf(value)) return [nameOf(value), proseOf(value)].filter(Boolean).join('. ');
  const modifier = Number.parseInt(textOf(value.Modifier ?? value.value));
  if (nameOf(value)) return Number.isNaN(modifier) ? nameOf(value) : `${nameOf(value)} ${signed(modifier)}`;
  return Object.entries(value)
    .map(([key, item]) => `${key.replaceAll('_', ' ')} ${wordsOf(item, depth + 1)}`)
    .join(', ');
}

/**
 * A cell for each field, whose name is its header. Where the format is `fixed`, a field that Waybook has no word for
 * is known to belong in the notes.
 */
function cellsOf(fields: JsonObject, fixed: boolean): Cell[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    const label =
      key.length < 3 ? key.toUpperCase() : labelOf(key.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase());
    const isSettled = fixed && (fieldOf(key) === undefined || fieldOf(key) === 'proficiencyBonus');
    const role = BOOKKEEPING.test(keyOf(key)) ? 'ignore' : isSettled ? 'notes' : undefined;
    const text = wordsOf(value);
    return text ? { column: label, label, text, role } : [];
  });
}

function attacksAmong(actions: unknown): string {
  return attackLines(
    arrayOf(actions)
      .map(objectOf)
      .map((action) => ({
        name: nameOf(action),
        text: stripMarkup(proseOf(action)),
        bonus: action.attack_bonus,
        damage: [objectOf(arrayOf(action.damage)[0]).damage_dice ?? action.damage_dice, action.damage_bonus]
          .filter(Boolean)
          .map(textOf)
          .join('+')
          .replace('+-', '-'),
      })),
  );
}

export function srdCells({
  armor_class: armour,
  hit_points_roll,
  proficiencies,
  desc,
  ...rest
}: JsonObject): Cell[] {
  // The first is the creature bare. One with armour or a shield is how it is met; the others need a spell or a form.
  const classes = arrayOf(armour).map(objectOf);
  const worn = classes.find(({ type }) => type === 'armor') ?? classes[0];
  const bonuses = arrayOf(proficiencies).map(objectOf);
  const bonusesIn = (kind: string): JsonObject[] =>
    bonuses.flatMap(({ proficiency, name, value }) => {
      const [own, what] = textOf(objectOf(proficiency).name ?? name).split(': ');
      return own === kind ? { name: what, value } : [];
    });
  return cellsOf(
    {
      ...rest,
      notes: rest.notes ?? desc,
      armour_class: worn?.value ?? armour,
      hit_dice: hit_points_roll ?? rest.hit_dice,
      saves: rest.saves ?? bonusesIn('Saving Throw'),
      skills: rest.skills ?? bonusesIn('Skill'),
      attacks: attacksAmong(rest.actions),
    },
    true,
  );
}

export function improvedInitiativeCells({
  Abilities,
  InitiativeModifier,
  Challenge,
  ...rest
}: JsonObject): Cell[] {
  const scores = objectOf(Abilities);
  return cellsOf(
    {
      ...rest,
      [rest.Player === 'player' ? 'Level' : 'Challenge']: Challenge,
      HP: objectOf(rest.HP).Value ?? rest.HP,
      AC: objectOf(rest.AC).Value ?? rest.AC,
      ...scores,
      // Improved Initiative adds its initiative modifier to the one from Dexterity.
      Initiative: scoreModifier(Number(textOf(scores.Dex) || 10)) + Number(textOf(InitiativeModifier)),
      Attacks: attacksAmong(rest.Actions),
    },
    true,
  );
}

/** A Fantasy Statblocks layout may have fields of its own. */
export function noteCells({ stats, skillsaves, modifier, ...rest }: JsonObject): Cell[] {
  const scores = arrayOf(stats);
  return cellsOf(
    {
      ...rest,
      ...(scores.length === SCORES.length
        ? Object.fromEntries(SCORES.map((score, at) => [score, scores[at]]))
        : { stats }),
      initiative: rest.initiative ?? modifier,
      skills: rest.skills ?? skillsaves,
      attacks: [attacksAmong(rest.actions), attacksAmong(rest.attacks) || wordsOf(rest.attacks)]
        .filter(Boolean)
        .join('\n'),
    },
    false,
  );
}
