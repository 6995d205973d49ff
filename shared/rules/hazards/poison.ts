import { formatSpan } from '../../core';
import type { Being, Campaign, Charmer, Poison } from '../../model';
import { afflict, CHARMED, conditionName } from '../ailments';
import type { Play } from '../engine';
import { changeHealth } from '../party';
import type { DueAgainst, SaveRule, Threat } from './hazard';
import { callForMorningSaves, poisonOf, poisonSaveDc, TO_OVERCOME, TO_TREAT, TREATING } from './treatment';

/** `giver` becomes the charmer, if it is a poison that charms. */
export function exposeToPoison(
  play: Play,
  victim: Being,
  poison: Poison,
  typedDamage?: number,
  giver?: Charmer,
): void {
  const { damage: amount, name: source } = poison;
  if (amount !== '') changeHealth(play, victim, { kind: 'damage', amount, source, typed: typedDamage });
  play.campaign.dueRolls.push({
    kind: 'save',
    against: 'poison',
    who: victim.id,
    poisonId: poison.id,
    failed: null,
    ...(giver && poison.conditionId === CHARMED && { charmer: { id: giver.id, name: giver.name } }),
  });
}

/** `share` is how much of the extra damage and the duration the victim suffers. */
function takeHold(play: Play, victim: Being, due: DueAgainst<'poison'>, share: number, typed?: number): void {
  const poison = poisonOf(play.campaign, due);
  const { name: source, conditionId, delay, extraDamage: amount } = poison;
  if (amount !== '') changeHealth(play, victim, { kind: 'damage', amount, source, typed, times: share });
  const duration = poison.duration && Math.ceil(poison.duration * share);
  afflict(play, victim, { conditionId, poisonId: poison.id, charmer: due.charmer ?? null, delay, duration });
  if (delay === 0) return;
  play.journal?.add('conditionDue', {
    who: victim,
    condition: conditionName(play.campaign, poison),
    seconds: delay,
  });
}

/** What failing the save against a poison brings: "2d6 more damage; Asleep after 1 minute, for 1 hour". */
export function poisonThreat(campaign: Campaign, poison: Poison): string {
  const { extraDamage, delay, duration } = poison;
  const damage = extraDamage === '' ? '' : `${extraDamage} more damage; `;
  const after = delay === 0 ? 'at once' : `after ${formatSpan(delay)}`;
  const lasting = duration === null ? 'until treated or overcome' : `for ${formatSpan(duration)}`;
  return `${damage}${conditionName(campaign, poison)} ${after}, ${lasting}`;
}

const TO_RESIST: SaveRule<DueAgainst<'poison'>> = {
  reachesFoes: true,
  words: (campaign, due) => poisonOf(campaign, due).name,
  dc: poisonSaveDc,
  cost: () => null,
  stakes: (campaign, _, due) => `A failure: ${poisonThreat(campaign, poisonOf(campaign, due))}.`,
  amount: (campaign, due) => ({ name: 'extra damage', dice: poisonOf(campaign, due).extraDamage }),
  fail: (play, victim, due, damage) => takeHold(play, victim, due, 1, damage),
  half: (play, victim, due, damage) => takeHold(play, victim, due, 1 / 2, damage),
};

export const POISON: Threat<Being> = {
  name: 'Poison',
  saves: { poison: TO_RESIST, treatment: TO_TREAT, lingering: TO_OVERCOME },
  timer: TREATING,
  afterLongRest: callForMorningSaves,
  text: () => [
    [
      'printed',
      'A poison does its damage at once. Failing the Fortitude save adds more, and an effect after a delay: unless it names another, disadvantage on attacks and ability checks until treated or overcome.',
    ],
    [
      'default',
      'A healer can end it with a Medicine check against the poison’s DC, which uses a dose whether it works or not. If the poison has no duration, its victim saves again at the end of every long rest.',
    ],
    [
      'default',
      'By protocol the best healer tries each hour, outside a fight, against any poison that would last another day.',
    ],
  ],
};
