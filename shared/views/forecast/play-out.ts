import { DAY, plain } from '../../core';
import type { Random } from '../../core/dice';
import type { Campaign } from '../../model';
import { runClock } from '../../play';
import type { Play } from '../../rules/engine';
import { blankWorld } from '../../world';

/** The campaign that every run starts from: detached from the caller's, and without its trail or its foes. */
export function startingPoint(campaign: Campaign): Campaign {
  return plain({
    ...campaign,
    // The legs hold all of the world that a run needs.
    world: blankWorld(),
    known: { places: [], ways: [], hexes: {} },
    party: campaign.party.map((character) => ({ ...character, course: [] })),
    journey: { ...campaign.journey, camps: [], marks: [] },
    scene: { ...campaign.scene, foes: [], fight: null, lastCheck: null },
  });
}

/** Play with no GM to ask and no journal to keep. */
export function unattended(
  campaign: Campaign,
  random: Random,
  stopAtLeg: number | null,
  onClock?: Play['onClock'],
): Play {
  return {
    campaign,
    random,
    journal: undefined,
    montage: true,
    running: true,
    stopAtLeg,
    isCalm: false,
    onClock,
  };
}

/** A montage to the journey's end, on a copy. It gives up after `capDays`. */
export function playOut(
  campaign: Campaign,
  random: Random,
  capDays: number,
  onClock?: Play['onClock'],
): Campaign {
  campaign.passage = {
    until: campaign.clock + capDays * DAY,
    activity: 'travel',
    untilEvent: false,
    held: false,
  };
  runClock(unattended(campaign, random, campaign.legs.length, onClock));
  return campaign;
}
