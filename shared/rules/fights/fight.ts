import { refuse } from '../../core';
import { type Attack, type Being, type Campaign, type Fight, MOST_FOES, type Test } from '../../model';
import { campaignsOf, toKeep } from '../../world';
import { isCharmedBy, stopCountingTurns } from '../ailments';
import type { Band } from '../encounters';
import { newId, type Play } from '../engine';
import { restAfterFight } from '../hazards';
import { isCharacter, isFighter, nameNewFoe, opponentsOf, travellers, newFoe } from '../party';
import { alertFromAlarms, areHiddenFrom, noticesAny } from '../perception';
import { isCampAsleep, sleepsInCamp, whySenseless } from '../senses';
import { surroundingsOf } from '../surroundings';

export function fightOf({ scene }: Campaign): Fight {
  return scene.fight ?? refuse('No encounter is being run.', 'missing');
}

/** Why hours cannot pass now, if they cannot. */
export function barToHours(campaign: Campaign): string | null {
  if (campaign.scene.fight) return 'End the encounter before travelling, resting or passing hours.';
  const other = campaignsOf(campaign).find(({ scene }) => scene.fight);
  return other ? `${other.groupName} is in an encounter. End that before hours pass.` : null;
}

export function combatants(campaign: Campaign): Being[] {
  return [...campaign.party.filter(isFighter), ...campaign.scene.foes];
}

/** For a sheet that lists no weapon: the GM types the damage. */
const PLAIN_ATTACKS: Attack[] = [
  { name: 'Melee attack', missile: false, bonus: 0, damage: '', poisonId: null },
  { name: 'Missile attack', missile: true, bonus: 0, damage: '', poisonId: null },
];

export function attacksOf({ attacks }: Being): Attack[] {
  return attacks.length > 0 ? attacks : PLAIN_ATTACKS;
}

/** The opponents whom someone would willingly attack. */
export function targetsOf(campaign: Campaign, attacker: Being): Being[] {
  return opponentsOf(campaign, attacker).filter((being) => !isCharmedBy(attacker, being));
}

/** Whom an attack is aimed at until the GM picks another. Never a hidden foe, which a slip would give away. */
export function usualTarget(campaign: Campaign, attacker: Being): Being | undefined {
  return targetsOf(campaign, attacker).find((being) => isCharacter(being) || !being.hidden);
}

export function attackTest(attacker: Being, attack: Attack, target: Being): Test {
  return { who: attacker.id, subject: { kind: 'attack', attack }, dc: target.defence, targetId: target.id };
}

export function addFoes(play: Play, { creature, count }: Band, hidden: boolean): void {
  const { foes } = play.campaign.scene;
  if (foes.length + count > MOST_FOES)
    refuse(`A scene holds ${MOST_FOES} creatures at most. Lower the count.`);
  const highAlertUntil = alertFromAlarms(play.campaign);
  for (let added = 0; added < count; added++) {
    const foe = newFoe(newId(play), toKeep(play.campaign, creature));
    foe.highAlertUntil = highAlertUntil;
    // Nobody reads a name in a forecast.
    if (play.journal || hidden)
      Object.assign(foe, nameNewFoe(creature.name, foes, { alone: count === 1, hidden }));
    foes.push(foe);
  }
}

export function startFight({ campaign }: Play, title: string, isOnTrail = false): void {
  if (campaign.scene.fight) return;
  // A fight that is already on in another group has taken the passage, and either may be the last to end.
  const other = campaignsOf(campaign).find(({ scene }) => scene.fight)?.scene.fight;
  const interrupted = toKeep(campaign, other ? other.interrupted : campaign.passage);
  campaign.scene.fight = {
    title,
    round: 0,
    turnId: null,
    order: [],
    acted: [],
    late: [],
    surprised: [],
    interrupted,
    lightBefore: campaign.scene.light,
  };
  if (isOnTrail) campaign.scene.fight.markedAt = campaign.clock;
  campaign.passage = null;
}

/** Those awake in a sleeping camp who have noticed a foe, and so will wake the rest in time. */
export function alarmRaisers(campaign: Campaign): Being[] {
  if (!isCampAsleep(campaign)) return [];
  return travellers(campaign).filter((watcher) =>
    noticesAny(campaign, watcher, opponentsOf(campaign, watcher)),
  );
}

/** Ambushed: on their feet, and having noticed no opponent. */
export function isAmbushed(campaign: Campaign, being: Being, raisers = alarmRaisers(campaign)): boolean {
  const opponents = opponentsOf(campaign, being);
  if (being.health === 0 || opponents.length === 0) return false;
  if (whySenseless(campaign, being)) return true;
  if (raisers.length === 0 && sleepsInCamp(campaign, being)) return true;
  return areHiddenFrom(campaign, being, opponents);
}

/** Closes the tracker, and gives the clock back to the travel that it broke into. */
export function endFight(play: Play): void {
  const { campaign } = play;
  const fight = fightOf(campaign);
  const { interrupted, lightBefore } = fight;
  campaign.passage =
    interrupted && interrupted.until > campaign.clock ? { ...interrupted, held: true } : null;
  campaign.scene.light = lightBefore;
  campaign.scene.fight = null;
  campaign.scene.foes = [];
  for (const character of campaign.party) stopCountingTurns(play, character);
  restAfterFight(play, fight, surroundingsOf(campaign));
}
