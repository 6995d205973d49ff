import { formatSpan } from '../../core';
import type { Being, Campaign, Charmer, Poison } from '../../model';
import { afflict, CHARMED, conditionName } from '../ailments';
import { fromLibrary, type Play } from '../engine';
import { changeHealth } from '../party';
import type { DueAgainst, SaveRule, Threat } from './hazard';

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

function takeHold(
  play: Play,
  victim: Being,
  poison: Poison,
  charmer: Charmer | null,
  typedDamage?: number,
): void {
  const { name, conditionId, delay, duration, extraDamage } = poison;
  if (extraDamage !== '') {
    changeHealth(play, victim, { kind: 'damage', amount: extraDamage, source: name, typed: typedDamage });
  }
  afflict(play, victim, { conditionId, poisonId: poison.id, charmer, delay, duration });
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
  const lasting = duration === null ? 'until treated' : `for ${formatSpan(duration)}`;
  return `${damage}${conditionName(campaign, poison)} ${after}, ${lasting}`;
}

function poisonOf(campaign: Campaign, { poisonId }: { poisonId: string }): Poison {
  return fromLibrary(campaign, 'poisons', poisonId);
}

const TO_RESIST: SaveRule<DueAgainst<'poison'>> = {
  reachesFoes: true,
  words: (campaign, due) => poisonOf(campaign, due).name,
  dc: (campaign, due) => poisonOf(campaign, due).dc,
  cost: () => null,
  stakes: (campaign, _, due) => `A failure: ${poisonThreat(campaign, poisonOf(campaign, due))}.`,
  amount: (campaign, due) => ({ name: 'extra damage', dice: poisonOf(campaign, due).extraDamage }),
  fail: (play, victim, due, damage) =>
    takeHold(play, victim, poisonOf(play.campaign, due), due.charmer ?? null, damage),
};

export const POISON: Threat<Being> = {
  name: 'Poison',
  saves: { poison: TO_RESIST },
  text: () => [
    [
      'printed',
      'A poison does its damage at once. Failing the Fortitude save adds more, and an effect after a delay: unless it names another, disadvantage on attacks and ability checks until treated or overcome.',
    ],
  ],
};
