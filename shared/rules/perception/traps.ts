import { mustFind, removeWhere } from '../../core';
import type { Being, Campaign, Modifier, Test, Trap, TrapDesign } from '../../model';
import { chanceOf, type PreparedTest, prepareTest, skillFor, totalOf } from '../checks';
import { newId, type Play } from '../engine';
import { travellers } from '../party';
import { rulesetOf } from '../rulesets';

const BASE_STEALTH = 10;

export const PRINTED_TRAP_KINDS = [
  'Alarm',
  'Deadfall',
  'Foothold',
  'Incendiary',
  'Pitfall',
  'Spikes',
  'Springbolt',
  'Tripwire',
];

export function stealthScore({ craft, raisedBy }: TrapDesign): number {
  return Math.min(100, Math.max(0, BASE_STEALTH + totalOf(craft) + raisedBy));
}

export function trapOf(campaign: Campaign, id: string): Trap {
  return mustFind(campaign.scene.traps, id, 'trap');
}

export function spotTest(campaign: Campaign, trap: Trap, who: string): Test {
  return { who, subject: skillFor(campaign, 'perception'), dc: stealthScore(trap) };
}

export function disarmTest(campaign: Campaign, trap: Trap, who: string): Test {
  return {
    who,
    subject: skillFor(campaign, trap.magical ? 'disarmMagic' : 'disarm'),
    dc: stealthScore(trap),
  };
}

/** Who could try to disarm a trap: the party before any foes, and the likeliest first. */
export function disarmers(
  campaign: Campaign,
  trap: Trap,
): { id: string; prepared: PreparedTest; chance: number }[] {
  return [travellers(campaign), campaign.scene.foes].flatMap((side) =>
    side
      .map(({ id }) => {
        const prepared = prepareTest(campaign, disarmTest(campaign, trap, id));
        return { id, prepared, chance: chanceOf(campaign, prepared) };
      })
      .sort((a, b) => b.chance - a.chance),
  );
}

export function placeTrap(play: Play, design: TrapDesign, id = newId(play)): void {
  play.campaign.scene.traps.push({ id, ...design, state: 'armed', spottedBy: [], revealed: false });
  play.journal?.add('trapSet', { trap: design.name, stealth: stealthScore(design) });
}

export function settleSpotting(play: Play, trap: Trap, spotter: Being, passed: boolean): void {
  removeWhere(trap.spottedBy, (id) => id === spotter.id);
  if (!passed) return;
  trap.spottedBy.push(spotter.id);
  play.journal?.consequence({ type: 'spotted', being: spotter.name, trap: trap.name });
}

export function settleDisarming(play: Play, trap: Trap, passed: boolean): void {
  if (trap.state === 'sprung') return;
  trap.state = passed ? 'disarmed' : 'armed';
  play.journal?.consequence({ type: 'disarming', trap: trap.name, done: passed });
}

export function outsideCraft(campaign: Campaign): Modifier[] {
  return rulesetOf(campaign).outsideCraft.map((modifier) => ({ ...modifier }));
}

export const OUTSIDE_MAKER = 'Someone else';

export function blankTrapDesign(campaign: Campaign): TrapDesign {
  const kind = campaign.rules.trapKinds[0] ?? 'Trap';
  return {
    name: kind,
    kind,
    magical: false,
    maker: OUTSIDE_MAKER,
    craft: outsideCraft(campaign),
    raisedBy: 0,
    damage: '',
    poisonId: null,
    notes: '',
  };
}
