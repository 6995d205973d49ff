import { DAY, plain } from '../../core';
import type { Random } from '../../core/dice';
import type { Campaign } from '../../model';
import { runClock } from '../../play';
import type { Play } from '../../rules/engine';
import { mayGetLost } from '../../rules/navigation';
import { trapsOnRoute } from '../../rules/perception';
import { mayFindWayClosed } from '../../rules/plots';
import { blankWorld } from '../../world';

/** The campaign that every run starts from: detached from the caller's, and without its trail or its foes. */
export function startingPoint(campaign: Campaign): Campaign {
  const start: Campaign = plain({
    ...campaign,
    world: blankWorld(),
    outbreaks: [],
    known: { places: [], ways: [], hexes: {} },
    lost: null,
    party: campaign.party.map((character) => ({ ...character, course: [] })),
    journey: { ...campaign.journey, camps: [], marks: [] },
    scene: { ...campaign.scene, foes: [], fight: null, lastCheck: null },
  });
  // No run changes what it shares. It needs the map only if it may stray from its legs or come upon a trap.
  const { world, known, lost, outbreaks } = campaign;
  const { places, ways, map } = world;
  Object.assign(start.world, { places, ways });
  start.outbreaks = outbreaks;
  const mayGoRound = campaign.protocols.goRound && mayFindWayClosed(campaign);
  const traps = (mayGoRound ? world.traps : trapsOnRoute(campaign)).filter(
    ({ state, alertsFoesUntil = 0 }) => state === 'armed' || alertsFoesUntil > campaign.clock,
  );
  if (traps.length === 0 && !mayGoRound && !mayGetLost(campaign)) return start;
  return { ...start, world: { ...start.world, map, traps }, known, lost };
}

/** What a forecast may want to hear of a run as it is played. */
type Watching = Pick<Play, 'onClock' | 'luck'>;

/** Play with no GM to ask and no journal to keep. */
export function unattended(
  campaign: Campaign,
  random: Random,
  legsToLeave: number | null,
  { onClock, luck }: Watching = {},
): Play {
  return {
    campaign,
    random,
    journal: undefined,
    montage: true,
    running: true,
    legsToLeave,
    isCalm: false,
    spare: undefined,
    isTruce: false,
    onClock,
    luck,
  };
}

/** A montage to the journey's end, on a copy. It gives up after `capDays`. */
export function playOut(campaign: Campaign, random: Random, capDays: number, watching?: Watching): Campaign {
  campaign.passage = {
    until: campaign.clock + capDays * DAY,
    activity: 'travel',
    untilEvent: false,
    held: false,
  };
  runClock(unattended(campaign, random, 0, watching));
  return campaign;
}
