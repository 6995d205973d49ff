import { newDice } from '../../core';
import type { Campaign } from '../../model';
import { bringOn, settleFight, stealUp } from '../../play';
import type { Band } from '../../rules/encounters';
import { startFight } from '../../rules/fights';
import { isFighter } from '../../rules/party';
import { blankWorld } from '../../world';
import { copyForPlay } from './copy';
import { startingPoint, unattended } from './play-out';

/** How a meeting would go if it came to blows. Each is a share. */
export interface FightOdds {
  /** Of the party's health, on average. */
  healthLost: number;
  someoneFalls: number;
  someoneDies: number;
  allLost: number;
}

/** Enough to give a chance in tenths. A crowd gets fewer, so that the answer comes as soon. */
const MOST_RUNS = 300;
const FEWEST_RUNS = 20;
const FIGHTERS_IN_ALL_RUNS = 2400;

/** No more of a campaign than a fight reads, so that it is cheap to copy. */
export function battlefieldOf(campaign: Campaign): Campaign {
  const library = { ...campaign.library, tables: [], creatures: [] };
  return startingPoint({
    ...campaign,
    library,
    world: blankWorld(),
    outbreaks: [],
    prompts: [],
    dueRolls: [],
  });
}

/** Settles the fight many times over with dice of its own, which are the same each time. Someone must be there to fight. */
export function fightOdds(battlefield: Campaign, bands: readonly Band[]): FightOdds {
  const start = battlefield.party.filter(isFighter);
  const fighters = bands.reduce((all, { count }) => all + count, start.length);
  const runs = Math.max(FEWEST_RUNS, Math.min(MOST_RUNS, Math.round(FIGHTERS_IN_ALL_RUNS / fighters)));
  const [random, health] = [newDice('fight odds'), Math.max(1, healthOf(start))];
  let [lost, falls, deaths, routs] = [0, 0, 0, 0];
  for (let run = 0; run < runs; run++) {
    const play = unattended(copyForPlay(battlefield), random, null);
    const party = play.campaign.party.filter(isFighter);
    const standing = party.filter(({ health }) => health > 0);
    play.campaign.scene.foes = [];
    bringOn(play, bands);
    stealUp(play);
    startFight(play, '');
    if (settleFight(play) === 'lost') routs++;
    lost += healthOf(start) - healthOf(party);
    if (standing.some(({ health }) => health === 0)) falls++;
    if (party.some(({ death }) => death)) deaths++;
  }
  return {
    healthLost: lost / runs / health,
    someoneFalls: falls / runs,
    someoneDies: deaths / runs,
    allLost: routs / runs,
  };
}

function healthOf(party: Campaign['party']): number {
  return party.reduce((all, { health }) => all + health, 0);
}

/** A chance below this is not worth a word. */
const SLIGHT = 0.02;

function inTenths(chance: number): string {
  const tenths = Math.round(chance * 10);
  if (tenths === 10) return 'nearly every time';
  return tenths === 0 ? `in 1 of ${Math.round(1 / chance / 10) * 10}` : `in ${tenths} of 10`;
}

/** "trivial", or "someone falls in 4 of 10". */
export function fightOddsInWords({ healthLost, someoneFalls, someoneDies, allLost }: FightOdds): string {
  if (allLost >= 0.5) return `all are lost ${inTenths(allLost)}`;
  const harms = [
    someoneFalls >= SLIGHT && `someone falls ${inTenths(someoneFalls)}`,
    someoneDies >= SLIGHT && someoneDies - allLost >= SLIGHT && `someone dies ${inTenths(someoneDies)}`,
    allLost >= SLIGHT && `all are lost ${inTenths(allLost)}`,
  ].filter(Boolean);
  return harms.join(', ') || (healthLost < 0.1 ? 'trivial' : 'wounds, but hardly ever a fall');
}
