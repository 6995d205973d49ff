import { mustFind, peek, refuse } from '../../core';
import {
  type Campaign,
  type Gear,
  type GearUse,
  MOST_COUNTED,
  type NewGear,
  type Supplies,
} from '../../model';
import { newId, type Play } from '../engine';
import { isSameKind } from './kinds';

// Each of these replaces the list, since a forecast's runs share it and `totalsOf` remembers it.

/** Adds to the owner's stack of that kind, or else starts one, under the item's id unless that is taken. */
export function putGear(supplies: Supplies, item: Gear): void {
  const gear = peek(supplies.gear);
  const like = gear.find((other) => other.ownerId === item.ownerId && isSameKind(other, item));
  if (like) {
    const count = like.count + item.count;
    if (count > MOST_COUNTED) refuse(`The most allowed is ${MOST_COUNTED}.`, 'invalid');
    supplies.gear = gear.map((other) => (other === like ? { ...like, count } : other));
    return;
  }
  const taken = new Set(gear.map(({ id }) => id));
  let { id } = item;
  for (let nth = 2; taken.has(id); nth++) id = `${item.id.slice(0, 90)}/${nth}`;
  supplies.gear = [...gear, { ...item, id }];
}

export function addGear(play: Play, item: NewGear): void {
  putGear(play.campaign.supplies, { id: newId(play), ...item });
}

/** Takes so many off the list, or all of them, and gives what was taken. */
export function takeGear(supplies: Supplies, id: string, wanted?: number): Gear {
  const gear = peek(supplies.gear);
  const item = mustFind(gear, id, 'gear');
  const count = wanted ?? item.count;
  if (count > item.count) refuse(`${item.name}: there is only ${item.count}.`, 'invalid');
  const rest = count < item.count ? [{ ...item, count: item.count - count }] : [];
  supplies.gear = gear.flatMap((other) => (other === item ? rest : other));
  return { ...item, count };
}

/** Uses up one, the group's before anyone's own. Gives it, or undefined if there was none. */
export function spendOne(supplies: Supplies, use: GearUse): Gear | undefined {
  const all = peek(supplies.gear).filter((item) => item.use === use);
  const first = all.find(({ ownerId }) => ownerId === undefined) ?? all[0];
  return first && takeGear(supplies, first.id, 1);
}

/** Someone's own, or else the group's. */
export function gearOf({ gear }: Pick<Supplies, 'gear'>, ownerId: string | undefined): Gear[] {
  return peek(gear).filter((item) => item.ownerId === ownerId);
}

/** So many of it, or all, become someone's or else the group's. */
export function setOwner(supplies: Supplies, id: string, ownerId: string | undefined, count?: number): void {
  const { ownerId: _, ...item } = takeGear(supplies, id, count);
  putGear(supplies, ownerId === undefined ? item : { ...item, ownerId });
}

/** A thing whose owner is not with the group is the group's. */
export function forgetOwners({ supplies, party }: Campaign): void {
  for (const { id, ownerId } of peek(supplies.gear))
    if (ownerId !== undefined && !party.some((one) => one.id === ownerId)) setOwner(supplies, id, undefined);
}
