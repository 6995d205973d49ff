import { fold, quote } from '../../../../core/text';
import { type ProficiencySheet, type Save, SAVES, STATISTICS } from '../../../../model';
import { isBlank } from '../../text/words';
import type { Defaults, Entry } from '../entry';
import { fieldOf } from '../fields';
import { scoreOf, type SheetReader, type TrainingLists } from './sheet-reader';

export const PROFICIENCY_READER: SheetReader = {
  example: {
    Might: 12,
    Agility: 15,
    Endurance: 14,
    Intellect: 10,
    Spirit: 13,
    'Proficiency bonus': 2,
    Skills: 'Stealth, Survival, Perception',
    Toolsets: '',
    Saves: 'Fortitude, Reflex',
  },
  read: (entry, defaults, rules) => ({
    ruleset: 'proficiency',
    scores: Object.fromEntries(
      STATISTICS.map((id) => [id, scoreOf(entry, defaults, id)]),
    ) as ProficiencySheet['scores'],
    proficiencyBonus:
      entry.number('proficiencyBonus', { min: 0, max: 20 }) ??
      defaults.for(entry, 'proficiency bonus', bonusByLevel(entry)),
    skills: trained(entry, 'skills', rules.skills),
    toolsets: trained(entry, 'toolsets', rules.toolsets),
    saves: savesOf(entry, defaults),
  }),
};

const bonusByLevel = (entry: Entry): number =>
  1 + Math.ceil((entry.number('level', { min: 1, max: 40 }) ?? 1) / 4);

const itemsOf = (list: string): string[] =>
  list
    .split(/[,;/|\n&]| and /)
    .map((item) => item.replace(/[-+−]?\d+|[()]/g, '').trim())
    .filter((item) => !isBlank(item));

/** What other d20 games call the same skills. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ['athletics', 'athlete'],
  ['acrobatics', 'acrobat'],
  ['persuasion', 'diplomacy'],
  ['sleight of hand', 'thievery'],
]);

/** Training is given as a list in one cell, or as a tick in a column named for it. */
function trained(entry: Entry, field: 'skills' | 'toolsets', known: TrainingLists['toolsets']): string[] {
  const ids = new Map(known.map(({ id, name }) => [fold(name), id]));
  const listed = itemsOf(entry.lines(field)).flatMap((item) => {
    const id = ids.get(fold(item)) ?? ids.get(OTHER_NAMES.get(fold(item)) ?? '');
    if (id === undefined)
      entry.report(`${quote(item)} is not among this campaign's ${field}, so it was left out.`);
    return id ?? [];
  });
  const ticked = [...ids].filter(([name]) => entry.ticked(name)).map(([, id]) => id);
  return [...new Set([...listed, ...ticked])];
}

const SAVE_OF: ReadonlyMap<string | undefined, Save> = new Map([
  ['fortitude', 'fortitude'],
  ['endurance', 'fortitude'],
  ['reflex', 'reflex'],
  ['agility', 'reflex'],
  ['will', 'will'],
  ['spirit', 'will'],
]);

function savesOf(entry: Entry, defaults: Defaults): Save[] {
  const listed = itemsOf(entry.lines('saves')).flatMap((item) => {
    const save = SAVE_OF.get(fieldOf(item));
    if (!save) entry.report(`${quote(item)} is not Fortitude, Reflex or Will, so it was left out.`);
    return save ?? [];
  });
  const saves = [...new Set([...listed, ...SAVES.filter((save) => entry.ticked(save))])];
  if (saves.length === 0) defaults.for(entry, 'proficient save', 'Fortitude');
  if (saves.length > 2)
    entry.report('a character has at most two proficient saves, so the first two are kept.');
  return saves.length === 0 ? ['fortitude'] : saves.slice(0, 2);
}
