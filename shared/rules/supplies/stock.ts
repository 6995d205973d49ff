import type { Ware } from '../../model';
import { USUAL_GEAR } from '../gear';

/** The price list that a campaign starts with. A day's food is 1 coin, and a day's wage the same. */
export const STOCK_WARES: readonly Ware[] = [
  { id: 'tent', ...USUAL_GEAR.tents, value: 4 },
  { id: 'fuel', ...USUAL_GEAR.fuel, value: 0.5 },
  { id: 'torch', ...USUAL_GEAR.torch, value: 0.1 },
  { id: 'oil', ...USUAL_GEAR.oil, value: 0.5 },
  { id: 'lantern', ...USUAL_GEAR.lantern, value: 5 },
  { id: 'cold-gear', ...USUAL_GEAR.coldGear, value: 8 },
  { id: 'heat-gear', ...USUAL_GEAR.heatGear, value: 5 },
  { id: 'rope', name: 'Rope', load: 2, value: 2 },
  { id: 'spade', name: 'Spade', load: 2, value: 3 },
  { id: 'boat', ...USUAL_GEAR.boat, value: 60 },
];
