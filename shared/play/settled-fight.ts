import { itemAt, removeWhere } from '../core';
import {
  type Attack,
  type Being,
  type Character,
  type Entry,
  type Fight,
  type Foe,
  type Upshot,
} from '../model';
import {
  afflictionName,
  afflictionsFallDue,
  ageAfflictions,
  die,
  dieOfBlow,
  whyHelpless,
} from '../rules/ailments';
import { prepareAgain, type PreparedTest, prepareTest, rollTest } from '../rules/checks';
import type { Play } from '../rules/engine';
import {
  attackTest,
  bestAttack,
  dealHit,
  endFight,
  fightOf,
  fleeingFoes,
  isBroken,
  leaveSpoils,
  noteAttack,
  pickedByDice,
  rollInitiative,
  strengthOfBlow,
  targetsOf,
} from '../rules/fights';
import { beingOf, hasTurnLeft, isCharacter, isDead, isFighter, isKindName } from '../rules/party';
import { passes } from '../rules/rulesets';
import { lightenLoad } from '../rules/travel';
import { countedByKind, OFFSTAGE } from '../wording';
import { makeRoll } from './due-rolls';

/** After so many the sides part. */
const MOST_ROUNDS = 20;

interface Aim {
  attack: Attack;
  prepared: PreparedTest;
}

const isUp = ({ health }: Being): boolean => health > 0;

/** A fight that the dice play out. It takes no time off the clock, so that a day is as long however it is sliced. */
class Melee {
  private readonly party: Character[];
  private readonly foes: Foe[];
  private readonly aims = new Map<Being, Aim>();
  private haveFoesFled = false;
  /** The party flees as soon as someone in it can act. */
  private wouldFlee = false;

  constructor(
    private readonly play: Play,
    private readonly fight: Fight,
  ) {
    this.party = play.campaign.party.filter(isFighter);
    this.foes = play.campaign.scene.foes.slice();
  }

  run(): Upshot {
    const { play, fight } = this;
    const { campaign } = play;
    const order = fight.order.map(({ id }) => beingOf(campaign, id));
    const last = fight.round + MOST_ROUNDS - 1;
    let upshot = this.upshot();
    for (; !upshot; upshot = this.nextRound(order, last))
      for (const being of order) {
        if (!hasTurnLeft(campaign, fight, being.id)) continue;
        fight.turnId = being.id;
        for (const other of order) if (other.afflictions.length > 0) afflictionsFallDue(play, other);
        const hasFelled = this.strike(being, targetsOf(campaign, being));
        fight.acted.push(being.id);
        if ((hasFelled || this.wouldFlee) && (upshot = this.upshot())) return upshot;
      }
    return upshot;
  }

  private nextRound(order: readonly Being[], last: number): Upshot | undefined {
    const { fight } = this;
    if (fight.round === last) return 'parted';
    fight.round++;
    fight.acted = [];
    fight.late = [];
    for (const being of order) ageAfflictions(being);
    return undefined;
  }

  /** A fighter's weapon and modifiers are worked out for their first attack, and kept. */
  private aim(attacker: Being, target: Being): Aim {
    const { campaign } = this.play;
    let aim = this.aims.get(attacker);
    if (aim) aim.prepared = prepareAgain(campaign, aim.prepared, attackTest(attacker, aim.attack, target));
    else {
      const attack = bestAttack(campaign, attacker, target.defence);
      aim = { attack, prepared: prepareTest(campaign, attackTest(attacker, attack, target)) };
      this.aims.set(attacker, aim);
    }
    return aim;
  }

  /** Gives whether the target went down. */
  private strike(attacker: Being, targets: readonly Being[]): boolean {
    const { play } = this;
    const { campaign } = play;
    const target = whyHelpless(campaign, attacker) ? undefined : pickedByDice(play, targets);
    if (!target) return false;
    const { attack, prepared } = this.aim(attacker, target);
    if (prepared.barred !== null) return false;
    const result = rollTest(play, prepared);
    noteAttack(play, { attacker, attack, target }, result, false);
    if (!passes(result.outcome)) return false;
    const { health } = target;
    const points = dealHit(play, { attacker, attack, target }, { times: strengthOfBlow(campaign, attacker) });
    if (isCharacter(target)) dieOfBlow(play, target, health, points);
    for (let due = campaign.dueRolls.shift(); due; due = campaign.dueRolls.shift()) makeRoll(play, due);
    return !isUp(target);
  }

  /** Lets a broken side flee, and says how the fight has ended if it has. */
  private upshot(): Upshot | undefined {
    const { play, party, foes } = this;
    const { campaign } = play;
    const { scene } = campaign;
    const canAct = (being: Being): boolean => !whyHelpless(campaign, being);
    const fleeing: Being[] = this.haveFoesFled ? [] : fleeingFoes(foes).filter(canAct);
    if (fleeing.length > 0 && party.some(isUp)) {
      this.haveFoesFled = true;
      for (const character of party)
        this.strike(
          character,
          targetsOf(campaign, character).filter((foe) => fleeing.includes(foe)),
        );
      removeWhere(scene.foes, (foe) => isUp(foe) && fleeing.includes(foe));
    }
    if (!scene.foes.some(isUp)) return foes.some(isUp) ? 'foesFled' : 'won';
    this.wouldFlee = isBroken(campaign, party);
    if (this.wouldFlee && party.some(canAct)) {
      for (const foe of scene.foes) this.strike(foe, targetsOf(campaign, foe));
      if (party.some(canAct)) return 'fled';
    }
    if (party.some(isUp)) return undefined;
    for (const character of party) if (!isDead(character)) die(play, character, { cause: 'wounds' });
    return 'lost';
  }
}

/** Gives a function that tells the journal what each character has suffered since now, and still does. */
function watchWounds({ campaign, journal }: Play, fighters: readonly Character[]): () => void {
  const before = fighters.map(({ health, afflictions }) => ({
    health,
    had: afflictions.filter(({ startsAt }) => startsAt === null).map(({ id }) => id),
  }));
  return () => {
    for (const [at, { name: being, health: left, maxHealth: of, afflictions, death }] of fighters.entries()) {
      if (death) continue;
      const { health, had } = itemAt(before, at);
      if (left < health) journal?.consequence({ type: 'wounded', being, lost: health - left, left, of });
      const lasting = afflictions.filter(({ id, startsAt }) => startsAt === null && !had.includes(id));
      for (const condition of new Set(lasting.map((affliction) => afflictionName(campaign, affliction))))
        journal?.consequence({ type: 'stillUnder', being, condition });
    }
  };
}

/** Folds the rounds away from the GM and keeps them from the players. Takes out the deaths, which all must hear of. */
function foldRounds(entries: Entry[], from: number): Entry[] {
  const rounds = entries.splice(from);
  const deaths = rounds.filter(({ kind }) => kind === 'death');
  for (const entry of rounds) if (entry.kind !== 'death') entries.push(Object.assign(entry, OFFSTAGE));
  return deaths;
}

/** Plays out the fight from wherever it stands, and closes it. Its rolls fold away beneath one line of the journal. */
export function settleFight(play: Play, outcome = ''): Upshot {
  const { campaign, journal } = play;
  const fight = fightOf(campaign);
  const [fighters, waiting] = [campaign.party.filter(isFighter), campaign.dueRolls.splice(0)];
  const [firstEntry, tellWounds] = [journal?.entries.length ?? 0, journal && watchWounds(play, fighters)];
  const unseen = campaign.scene.foes.filter(({ hidden }) => hidden);
  campaign.scene.lastCheck = null;
  rollInitiative(play);
  const upshot = new Melee(play, fight).run();
  campaign.dueRolls.push(...waiting);
  if (journal) {
    const deaths = foldRounds(journal.entries, firstEntry);
    const { strength } = campaign.protocols;
    const seen = unseen.filter(({ hidden }) => !hidden).map(({ kind }) => kind);
    const bands = countedByKind(seen).map((band) => ({
      ...band,
      isKind: isKindName(campaign, band.creature),
    }));
    if (bands.length > 0) journal.add('meeting', { bands });
    journal.add('encounterEnd', {
      rounds: fight.round,
      ending: 'fought',
      upshot,
      outcome,
      strength,
      about: fighters,
    });
    tellWounds?.();
    journal.entries.push(...deaths);
  }
  if (upshot !== 'fled')
    leaveSpoils(
      play,
      campaign.scene.foes.filter((foe) => !isUp(foe)),
    );
  endFight(play);
  if (fighters.some(isDead)) lightenLoad(play);
  return upshot;
}
