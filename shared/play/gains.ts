import { HOUR, toHundredths } from '../core';
import { type Campaign, type Gains, type NewGear, STOCKS } from '../model';
import type { Play } from '../rules/engine';
import { addGear, gearInWords } from '../rules/gear';
import { livingCharacter } from '../rules/party';
import { holdWater, roomLeft } from '../rules/supplies';
import { loseMarching } from '../rules/travel';
import { asKnown } from './account';

function gainGear(play: Play, gear: readonly NewGear[]): void {
  for (const ownerId of new Set(gear.map((item) => item.ownerId))) {
    const items = gear.filter((item) => item.ownerId === ownerId);
    const about = ownerId === undefined ? [] : [livingCharacter(play.campaign, ownerId)];
    for (const item of items) addGear(play, item);
    play.journal?.add('thingsGained', { owner: about[0]?.name, things: items.map(gearInWords), about });
  }
}

/** Nobody loses more than they have. `cause` is for the GM alone. */
export function gainOrLose(play: Play, gains: Gains, cause?: string): void {
  const { campaign, journal } = play;
  const { supplies } = campaign;
  for (const of of STOCKS) {
    const after = Math.max(0, toHundredths(supplies[of] + (gains[of] ?? 0)));
    const change = toHundredths(after - supplies[of]);
    if (change === 0) continue;
    supplies[of] = after;
    journal?.add('gainOrLoss', { of, change, left: asKnown(campaign, of), cause });
  }
  holdWater(supplies);
  if (gains.gear) gainGear(play, gains.gear);
  if (!gains.hours) return;
  const seconds = Math.round(gains.hours * HOUR);
  loseMarching(campaign, seconds);
  journal?.add('lostTime', { seconds, cause });
}

/** What a row gives and takes. Water that the skins cannot hold is left, and so by protocol is whatever would slow the party. */
export function takeGains(play: Play, gains: Gains, cause: string): void {
  const { campaign, journal } = play;
  const { waterskins, water } = campaign.supplies;
  const kept = { ...gains };
  let room = play.montage ? Math.max(0, roomLeft(campaign)) : Infinity;
  for (const of of ['water', 'rations'] as const) {
    const found = gains[of] ?? 0;
    if (found <= 0) continue;
    room -= kept[of] = Math.min(found, room, of === 'water' ? waterskins - water : found);
    if (kept[of] < found) journal?.add('noRoom', { of, amount: found - kept[of], cause });
  }
  kept.gear &&= kept.gear.filter((item) => {
    const fits = item.count * item.load <= room;
    if (fits) room -= item.count * item.load;
    else journal?.add('thingsPassedOver', { things: [gearInWords(item)] });
    return fits;
  });
  gainOrLose(play, kept, cause);
}

/** Gifts and tolls are `dealings`, which need the creatures to be met in peace. The other losses are `mishaps`. */
export function sortGains(gains: Gains): Record<'dealings' | 'mishaps', Gains> {
  const { hours, gear, ...mishaps } = gains;
  const dealings: Gains = gear ? { gear } : {};
  for (const of of STOCKS) {
    const change = gains[of];
    if (!change || (change < 0 && of !== 'purse')) continue;
    dealings[of] = change;
    mishaps[of] = 0;
  }
  return { dealings, mishaps: { ...mishaps, hours } };
}

/** The tracker has opened, so it is not yet known whether there will be dealings. */
export function putOffDealings({ scene: { fight } }: Campaign, gains: Gains): void {
  const { dealings } = sortGains(gains);
  if (!fight || Object.keys(dealings).length === 0) return;
  // A band that joins the fight adds to those of the first.
  const held = (fight.dealings ??= {});
  for (const of of STOCKS) if (dealings[of]) held[of] = (held[of] ?? 0) + dealings[of];
  if (dealings.gear) held.gear = [...(held.gear ?? []), ...dealings.gear];
}
