import { MINUTE } from '../../core';
import { type Campaign, type Lamp, LAMPS, type Rules } from '../../model';
import { holdClock, type Play } from '../engine';
import { carries, spendOne } from '../gear';
import { figureIn } from '../hazards';
import { INSIDE_FIGURES } from './figures';

export function burnSeconds(rules: Rules, lamp: Lamp): number {
  return figureIn(rules, INSIDE_FIGURES[lamp]) * MINUTE;
}

/** What the group explores by, and the seconds that it will last. */
export function lightLeft({ flame: { lamp, left } }: Campaign): { lamp: Lamp; seconds: number } | null {
  return lamp && { lamp, seconds: left[lamp] };
}

/** Lights what is left of the last one, or else one from the gear. If the gear has none, the GM's word is enough for this one. */
export function lightLamp({ campaign, journal }: Play, lamp: Lamp): void {
  const { left, isCounted } = campaign.flame;
  const isNew = left[lamp] === 0;
  campaign.flame = {
    lamp,
    left: { ...left, [lamp]: left[lamp] || burnSeconds(campaign.rules, lamp) },
    isCounted: (isNew && spendOne(campaign.supplies, lamp) !== undefined) || isCounted,
  };
  journal?.add('lampLit', { lamp, isNew });
}

export function putOut(campaign: Campaign): void {
  const { left, isCounted } = campaign.flame;
  campaign.flame = { lamp: null, left: { ...left }, isCounted };
}

/** Lights the next without being told, and gives whether there was one. A GM who counts none never runs out. */
export function lightUp(play: Play, last?: Lamp): boolean {
  const { campaign } = play;
  const { left, isCounted } = campaign.flame;
  const hasFuel = (lamp: Lamp): boolean => left[lamp] > 0 || carries(campaign, lamp);
  const isAtHand = (lamp: Lamp): boolean =>
    hasFuel(lamp) && (lamp === 'torch' || carries(campaign, 'lantern'));
  const uncounted = carries(campaign, 'lantern') ? 'oil' : 'torch';
  const next =
    last && (hasFuel(last) || !isCounted) ? last : (LAMPS.find(isAtHand) ?? (isCounted ? null : uncounted));
  if (next) lightLamp(play, next);
  return next !== null;
}

export function burn(play: Play, lamp: Lamp, seconds: number): void {
  const { campaign, journal } = play;
  const { left, isCounted } = campaign.flame;
  const rest = Math.max(0, left[lamp] - seconds);
  campaign.flame = { lamp: rest > 0 ? lamp : null, left: { ...left, [lamp]: rest }, isCounted };
  if (rest > 0 || lightUp(play, lamp)) return;
  journal?.add('lastLightOut', { lamp });
  // The rounds of a fight go on in the dark.
  if (!play.montage && !campaign.scene.fight) holdClock(play);
}
