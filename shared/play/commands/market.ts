import { byId, mustFind, refuse } from '../../core';
import {
  amount,
  type Campaign,
  coins,
  id,
  type Market,
  marketSchema,
  MOST_COINS,
  type Place,
  waresSchema,
} from '../../model';
import { dealSchema, priceList, trade } from '../../rules/supplies';
import { command } from '../command';
import { listCommand } from '../list-command';

function placeOf({ world }: Campaign, placeId: string): Place {
  return mustFind(world.places, placeId, 'place');
}

function marketOf(campaign: Campaign, placeId: string): Market {
  return (placeOf(campaign, placeId).market ??= {});
}

export const marketCommands = {
  /** Without a `cost`, the prices of the market here apply. Below zero, the group is paid. */
  trade: command(
    { ...dealSchema.shape, cost: amount(-MOST_COINS, MOST_COINS).optional() },
    ({ sell }) => (Object.values(sell).some(Boolean) ? 'Trade' : 'Buy supplies'),
    (play, { cost, ...deal }) => trade(play, deal, cost),
  ),

  editMarket: command(
    { placeId: id, changes: marketSchema.pick({ isOpen: true, rate: true }) },
    ({ placeId }, campaign) => `Edit the market of ${placeOf(campaign, placeId).name}`,
    ({ campaign }, { placeId, changes }) => void Object.assign(marketOf(campaign, placeId), changes),
  ),

  /** A place's own price for a line of the campaign's list. Null is "not sold here", and none the usual price again. */
  setPrice: command(
    { placeId: id, goodsId: id, price: coins.nullish() },
    ({ placeId }, campaign) => `Change a price at ${placeOf(campaign, placeId).name}`,
    ({ campaign }, { placeId, goodsId, price }) => {
      mustFind(priceList(campaign.rules), goodsId, 'thing');
      const prices = (marketOf(campaign, placeId).prices ??= {});
      if (price === undefined) delete prices[goodsId];
      else prices[goodsId] = price;
    },
  ),

  /** The gear on the campaign's price list or, with a `placeId`, what is sold only there. */
  editWares: listCommand({
    noun: 'to the price list',
    schema: waresSchema,
    owner: { placeId: id.optional() },
    get: (campaign, { placeId }) =>
      placeId === undefined ? campaign.rules.wares : (placeOf(campaign, placeId).market?.wares ?? []),
    put({ campaign }, wares, { placeId }) {
      if (placeId === undefined) campaign.rules.wares = wares;
      else marketOf(campaign, placeId).wares = wares;
      const list = priceList(campaign.rules, byId(campaign.world.places, placeId ?? null));
      if (new Set(list.map((line) => line.id)).size < list.length)
        refuse('Two records have the same id.', 'invalid');
    },
  }),
};
