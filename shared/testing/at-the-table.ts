import { newCampaign } from '../content';
import type { RulesetId } from '../model';
import { Game, sheetWith, walker } from '.';

const SHEETS = {
  proficiency: [
    { scores: { agility: 16 }, skills: ['stealth', 'acrobat', 'thievery'], saves: ['reflex'] },
    { scores: { might: 14, endurance: 14 }, skills: ['athlete', 'acrobat'], toolsets: ['climbers'] },
    { scores: { intellect: 16 }, skills: ['arcana', 'survival'], saves: ['will'] },
  ],
  willpower: [
    { skills: { perception: 2, resolve: 2, larceny: 4, stealth: 3 } },
    { skills: { athletics: 3, resolve: -1 } },
    { skills: { deception: 1 } },
  ],
};

/** A new campaign in which Ash is nimble and sees in the dark, Bo is strong, and Cy is learned. */
export function atTheTable(ruleset: RulesetId): Game {
  const party = ['Ash', 'Bo', 'Cy'].map((name, index) =>
    walker(name, { sheet: sheetWith(ruleset, SHEETS[ruleset][index]!) }, ruleset),
  );
  party[0]!.senses.darksight = 60;
  return new Game({ ...newCampaign({ id: 'table', name: 'At the table', ruleset, seed: 1 }), party });
}
