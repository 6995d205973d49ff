import { byId } from '../core';
import type { Campaign, Character, Trap, TrapDesign } from '../model';
import { whyHelpless } from '../rules/ailments';
import { prepareTest, rollTest, workingOf } from '../rules/checks';
import type { Play } from '../rules/engine';
import { pickedByDice } from '../rules/fights';
import { isDead, isFighter } from '../rules/party';
import { armedTrapsHere, newTrap, settleSpotting, spotTest, springByDice, trapOf } from '../rules/perception';
import { passes, subjectName } from '../rules/rulesets';
import { lightenLoad } from '../rules/travel';
import { hasArrived, startOfLeg, transportAboard } from '../world';

function spots(play: Play, trap: Trap, character: Character): boolean {
  const { campaign, journal } = play;
  const prepared = prepareTest(campaign, spotTest(campaign, trap, character.id));
  if (prepared.barred !== null) return false;
  const result = rollTest(play, prepared);
  journal?.add('check', {
    being: character.name,
    test: subjectName(campaign, prepared.test.subject),
    isSave: false,
    outcome: result.outcome,
    total: result.total,
    purpose: 'spot',
    revised: false,
    kind: 'trap',
    about: [character],
    roll: workingOf(result),
    secret: true,
    quiet: true,
  });
  settleSpotting(play, trap, character, passes(result.outcome));
  return passes(result.outcome);
}

/** Each looks in turn until one spots it, and the party goes round. If nobody does, one of them springs it. */
function settleTrap(play: Play, trap: Trap): void {
  const { campaign } = play;
  const afoot = campaign.party.filter((one) => isFighter(one) && !whyHelpless(campaign, one));
  if (afoot.some((character) => trap.spottedBy.includes(character.id) || spots(play, trap, character))) {
    trap.revealed = true;
    return play.journal?.add('trapFound', { trap: trap.name });
  }
  const victim = pickedByDice(play, afoot);
  if (!victim) return;
  springByDice(play, trap, victim);
  if (isDead(victim)) lightenLoad(play);
}

/** A row's traps are played at once, and are not left in the world. Gives whether one has raised the alarm. */
export function settleRowTraps(play: Play, designs: readonly TrapDesign[]): boolean {
  let isAlarmed = false;
  for (const design of designs) {
    const trap = newTrap(design, 'row', startOfLeg(play.campaign.journey));
    settleTrap(play, trap);
    isAlarmed ||= trap.alertsFoesUntil !== undefined;
  }
  return isAlarmed;
}

/** Nobody walks into a trap that the players know of, or that one of the group has set. */
export function isUnsuspected({ party }: Campaign, { state, revealed, makerId = null }: Trap): boolean {
  return state === 'armed' && !revealed && !byId(party, makerId);
}

/** Passengers ride past a trap, and one at the journey's end is the GM's to play. */
export function settleTrapsHere(play: Play): void {
  const { campaign } = play;
  if (hasArrived(campaign) || transportAboard(campaign)) return;
  for (const trap of armedTrapsHere(campaign))
    if (isUnsuspected(campaign, trap)) settleTrap(play, trapOf(campaign, trap.id));
}
