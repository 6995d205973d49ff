import { counted, formatSpan, listed, mustFind } from '../../core';
import { knownDice } from '../../core/dice';
import {
  type Being,
  type Campaign,
  type Character,
  type DueRoll,
  type DueSave,
  LETHAL_EXHAUSTION,
  type Poison,
  type Provision,
} from '../../model';
import { conditionName, LOSS_DICE } from '../ailments';
import { isCharacter } from '../party';
import { currentEndurance } from '../rulesets';
import { WARMTH_REGAINED } from './cold';
import { type Harm, harmOfDay } from './deprivation';
import { diseaseOf, illnessOf, SUCCESSES_TO_CURE } from './disease';
import { lossCouldKill, stakeOf } from './saves';

/** What failing the save against a poison brings: "2d6 more damage; Asleep after 1 minute, for 1 hour". */
export function poisonThreat(campaign: Campaign, poison: Poison): string {
  const { extraDamage, delay, duration } = poison;
  const damage = extraDamage === '' ? '' : `${extraDamage} more damage; `;
  const after = delay === 0 ? 'at once' : `after ${formatSpan(delay)}`;
  const lasting = duration === null ? 'until treated' : `for ${formatSpan(duration)}`;
  return `${damage}${conditionName(campaign, poison)} ${after}, ${lasting}`;
}

/** What hangs on a save, in a sentence or two. */
export function describeStakes(campaign: Campaign, being: Being, save: DueSave): string {
  if (save.against === 'poison')
    return `A failure: ${poisonThreat(campaign, mustFind(campaign.library.poisons, save.poisonId, 'poison'))}.`;
  if (save.against === 'infection') return `A failure catches ${diseaseOf(campaign, save).name}.`;
  if (save.against === 'warming' || !isCharacter(being))
    return `A success restores ${WARMTH_REGAINED} Endurance. A failure costs nothing.`;
  if (stakeOf(being, save) === 'endurance')
    return `A failure costs ${LOSS_DICE.cold} Endurance, of ${currentEndurance(being)} left.`;
  const level = `A failure is exhaustion level ${being.exhaustion.length + 1}.`;
  const cures =
    save.against === 'disease' && illnessOf(being, save.diseaseId)?.successes === SUCCESSES_TO_CURE - 1;
  return cures ? `${level} A success cures.` : level;
}

/** The dice of what a failed save brings, which the GM may roll too. */
export function amountAtStake(campaign: Campaign, save: DueSave): { name: string; dice: string } | null {
  const amount =
    save.against === 'poison'
      ? {
          name: 'extra damage',
          dice: mustFind(campaign.library.poisons, save.poisonId, 'poison').extraDamage,
        }
      : save.against === 'infection'
        ? { name: 'days of incubation', dice: diseaseOf(campaign, save).incubation }
        : null;
  if (!amount || amount.dice === '') return null;
  const { min, max } = knownDice(amount.dice);
  return min < max ? amount : null;
}

function mostEnduranceLost(character: Character, due: DueRoll): number {
  if (due.kind === 'loss') return knownDice(LOSS_DICE[due.cause]).max;
  return due.kind === 'save' && stakeOf(character, due) === 'endurance' ? knownDice(LOSS_DICE.cold).max : 0;
}

/** How this roll could kill, alone or with the character's other waiting rolls; null if it cannot. */
export function describeDanger(
  character: Character,
  due: DueRoll,
  waiting: readonly DueRoll[],
): string | null {
  const theirs = waiting.filter((other) => 'who' in other && other.who === character.id);
  const addsLevel = (roll: DueRoll): boolean => roll.kind === 'save' && stakeOf(character, roll) === 'level';
  if (addsLevel(due)) {
    const toDeath = LETHAL_EXHAUSTION - character.exhaustion.length;
    if (theirs.filter(addsLevel).length < toDeath) return null;
    return toDeath === 1
      ? `A failure kills ${character.name}.`
      : `Failing ${counted(toDeath, 'save')} here kills ${character.name}.`;
  }
  const own = mostEnduranceLost(character, due);
  const left = currentEndurance(character);
  if (own === 0 || theirs.reduce((sum, roll) => sum + mostEnduranceLost(character, roll), 0) < left)
    return null;
  return `${own >= left ? 'This' : 'Together, these rolls'} could kill ${character.name}, who has ${left} Endurance left.`;
}

export function describeHarm({ levels, loss }: Harm): string {
  return listed([
    ...(levels > 0 ? [`${counted(levels, 'level')} of exhaustion`] : []),
    ...(loss ? [`${LOSS_DICE[loss]} Endurance lost`] : []),
  ]);
}

/** What one more day without food or water would do to someone; `couldKill` counts the worst roll. */
export function costOfGoingWithout(
  { rules }: Campaign,
  character: Character,
  provision: Provision,
): { text: string; couldKill: boolean } {
  const day = character.daysWithout[provision] + 1;
  const harm = harmOfDay(rules, provision, day);
  return {
    text: `Day ${day} without: ${describeHarm(harm) || 'no harm tonight'}`,
    couldKill:
      character.exhaustion.length + harm.levels >= LETHAL_EXHAUSTION ||
      (harm.loss !== null && lossCouldKill(character, harm.loss)),
  };
}
