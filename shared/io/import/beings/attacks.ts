import { asDice, findDice } from '../../../core/dice';
import { quote } from '../../../core/text';
import type { Attack } from '../../../model';
import { IMPORT_LIMITS } from '../limits';
import { textOf } from '../text/json';
import { isBlank } from '../text/words';
import { type Entry, MODIFIER } from './entry';

const MOST_ATTACKS = 50;
const MISSILE = /\b(?:ranged|missile|sling|dart)s?\b|bow\b/i;
/** Damage with no dice, as in "1 piercing". A number of feet is a reach. */
const FLAT = /^(?: to hit)?[ ,(]*(?:ranged )?(\d{1,6})(?![\d/]| ?(?:ft|feet|'))/;

const partsOf = (text: string): string[] => text.split(/[;\n]|(?<=\)), /).map((part) => part.trim());

function damageIn(entry: Entry, text: string): string {
  if (isBlank(text)) return '';
  const damage = (asDice(text) ?? findDice(text)[0]?.dice)?.text ?? FLAT.exec(text)?.[1];
  if (damage === undefined) entry.report(`the damage ${quote(text)} is not dice, so it was left out.`);
  return damage ?? '';
}

/** Reads "Bite +4 (1d6+2); Longbow +3, 1d8", or attacks whose bonuses and damage have columns of their own. */
export function attacksOf(entry: Entry): Attack[] {
  const listed = entry.lines('attack');
  const written = partsOf(listed.trim() ? listed : attacksInProse(entry.peek('actions')));
  const [bonuses, damages] = [partsOf(entry.lines('attackBonus')), partsOf(entry.lines('damage'))];
  const count = Math.max(written.length, bonuses.length, damages.length);
  if (count > MOST_ATTACKS) entry.report(`only the first ${MOST_ATTACKS} attacks are kept.`);
  return Array.from({ length: Math.min(count, MOST_ATTACKS) }).flatMap((_, at) => {
    const text = written[at]?.slice(0, 1000) ?? '';
    if ([text, bonuses[at] ?? '', damages[at] ?? ''].every(isBlank)) return [];
    // A single bonus or damage serves every attack.
    const [bonus = '', damage = ''] = [bonuses, damages].map((parts) => parts[parts.length === 1 ? 0 : at]);
    return attackIn(text, entry.number('attackBonus', MODIFIER, bonus) ?? 0, damageIn(entry, damage));
  });
}

function attackIn(text: string, bonus: number, damage: string): Attack {
  const dice = findDice(text)[0];
  const head = text.slice(0, dice?.start);
  const toHit =
    /(?<![\p{L}\d])[-+−]\d{1,2}(?= to hit)/u.exec(head) ?? /(?<![\p{L}\d])[-+−]\d{1,2}\b/u.exec(head);
  const flat = toHit && FLAT.exec(text.slice(toHit.index + toHit[0].length))?.[1];
  const name = head
    .slice(0, toHit?.index)
    .trim()
    .replace(/ ?[:,(]$/, '')
    .slice(0, IMPORT_LIMITS.name)
    .trim();
  return {
    name: /\p{L}/u.test(name) ? name : 'Attack',
    missile: MISSILE.test(text),
    bonus: toHit ? Number(toHit[0].replace('−', '-')) + 0 : bonus,
    damage: dice?.dice.text ?? flat ?? damage,
    poisonId: null,
  };
}

/** One "Bite: +4 to hit, 1d6" to a line. The prose itself goes into the notes. */
export function attackLines(
  actions: { name: string; text: string; bonus?: unknown; damage?: unknown }[],
): string {
  return actions
    .flatMap(({ name, text, bonus, damage }) => {
      const [, before, after] =
        /([-+−]\d{1,3})\)? to hit|Attack Roll:\W{0,3}?([-+−]\d{1,3})/i.exec(text) ?? [];
      const toHit =
        before ?? after ?? (Number(textOf(bonus)) ? `+${textOf(bonus)}`.replace('+-', '-') : undefined);
      const [, dice, flat] =
        /Hit:\W{0,3}(?:\d+ ?\(([^()]{1,40})\)|(\d+(?:d\d+(?: ?[-+] ?\d+)?)?))/i.exec(text) ?? [];
      const ranged = /^\W{0,3}Ranged/i.test(text) ? ' ranged' : '';
      // Spellcasting has an attack bonus too, but is no attack.
      return toHit && (/Hit:/.test(text) || damage)
        ? [
            `${name.replaceAll(/[;\n]|(?<=\)),/g, ' ')}: ${toHit} to hit,${ranged} ${dice ?? flat ?? textOf(damage)}`,
          ]
        : [];
    })
    .join('\n');
}

const ATTACK_OPENING = /(?<=^|\n|\. )([^.\n]{1,60})\. (?=(?:Melee|Ranged)[\w ]{1,30}:)/;

/** The attacks within a stat block's actions, where those are one piece of prose. */
function attacksInProse(prose: string): string {
  const [, ...parts] = prose.split(ATTACK_OPENING);
  return attackLines(parts.flatMap((name, at) => (at % 2 === 0 ? { name, text: parts[at + 1] ?? '' } : [])));
}
