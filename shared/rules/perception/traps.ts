import { mustFind, refuse, removeWhere } from '../../core';
import type {
  Being,
  Campaign,
  Modifier,
  Position,
  Subject,
  Test,
  Trap,
  TrapDesign,
  TrapKind,
} from '../../model';
import { describePosition, isWithinReach, truePositionOf } from '../../world';
import { chanceOf, type PreparedTest, prepareTest, skillFor, totalOf } from '../checks';
import { newId, type Play } from '../engine';
import { isCharacter, travellers } from '../party';
import { rulesetOf } from '../rulesets';

const BASE_STEALTH = 10;

export const PRINTED_TRAP_KINDS: TrapKind[] = [
  { name: 'Alarm', effect: 'alarm' },
  { name: 'Deadfall', effect: null },
  { name: 'Foothold', effect: 'held' },
  { name: 'Incendiary', effect: null },
  { name: 'Pitfall', effect: null },
  { name: 'Spikes', effect: null },
  { name: 'Springbolt', effect: null },
  { name: 'Tripwire', effect: 'prone' },
];

export function stealthScore({ craft, raisedBy }: TrapDesign): number {
  return Math.min(100, Math.max(0, BASE_STEALTH + totalOf(craft) + raisedBy));
}

export function trapOf(campaign: Campaign, id: string): Trap {
  return mustFind(campaign.world.traps, id, 'trap');
}

/** The trap, for something that the group can do only where it is. */
export function armedTrapOf(campaign: Campaign, id: string): Trap {
  const trap = trapOf(campaign, id);
  if (!isWithinReach(campaign.world, trap.at, truePositionOf(campaign)))
    refuse(`${trap.name} is ${describePosition(campaign, trap.at)}, not here.`);
  return trap.state === 'armed' ? trap : refuse(`${trap.name} is already ${trap.state}.`);
}

export function spotTest(campaign: Campaign, trap: Trap, who: string): Test {
  return { who, subject: skillFor(campaign, 'perception'), dc: stealthScore(trap) };
}

function disarmSkill(campaign: Campaign, trap: Trap): Subject {
  return skillFor(campaign, trap.magical ? 'disarmMagic' : 'disarm');
}

/** The skill and, unless the trap is magical, every toolset that they are trained with. */
export function waysToDisarm(campaign: Campaign, trap: Trap, being: Being): Subject[] {
  const { toolsets = [] } =
    trap.magical || !isCharacter(being) ? {} : rulesetOf(campaign).training(being.sheet, campaign.rules);
  return [
    disarmSkill(campaign, trap),
    ...toolsets.map(({ id }): Subject => ({ kind: 'toolset', id, statistic: 'agility' })),
  ];
}

/** A trained toolset may stand in for the skill, as `subject`. */
export function disarmTest(
  campaign: Campaign,
  trap: Trap,
  who: string,
  subject = disarmSkill(campaign, trap),
): Test {
  return { who, subject, dc: stealthScore(trap), needs: 'sight' };
}

/** Who could try to disarm a trap, each by the skill or by tools made for it: the party before any foes, and the likeliest first. */
export function disarmers(
  campaign: Campaign,
  trap: Trap,
): { id: string; prepared: PreparedTest; chance: number }[] {
  const subjects = [disarmSkill(campaign, trap), ...(trap.magical ? [] : rulesetOf(campaign).disarmingTools)];
  const bestTry = ({ id }: Being): ReturnType<typeof disarmers>[number] =>
    subjects
      .map((subject) => {
        const prepared = prepareTest(campaign, disarmTest(campaign, trap, id, subject));
        return { id, prepared, chance: chanceOf(campaign, prepared) };
      })
      .reduce((best, other) => (other.chance > best.chance ? other : best));
  return [travellers(campaign), campaign.scene.foes].flatMap((side) =>
    side.map(bestTry).sort((a, b) => b.chance - a.chance),
  );
}

export function newTrap(design: TrapDesign, id: string, at: Position): Trap {
  return { id, ...design, at, state: 'armed', spottedBy: [], revealed: false };
}

export function placeTrap(
  play: Play,
  design: TrapDesign,
  id = newId(play),
  at = truePositionOf(play.campaign),
): void {
  play.campaign.world.traps.push(newTrap(design, id, at));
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
  const { name, effect } = campaign.rules.trapKinds[0] ?? { name: 'Trap', effect: null };
  return {
    name,
    kind: name,
    effect,
    magical: false,
    maker: OUTSIDE_MAKER,
    craft: outsideCraft(campaign),
    raisedBy: 0,
    damage: '',
    poisonId: null,
    notes: '',
  };
}
