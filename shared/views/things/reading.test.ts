import { expect, test } from 'vitest';
import { LOOT } from '../../content/tables/loot';
import { gainsOf, offersOf } from '.';

const read = (text: string): string =>
  offersOf([{ text }])
    .map(({ stock, name, count, value, use }) =>
      [count, stock ?? name, value > 0 && `@${value}`, use].filter(Boolean).join(' '),
    )
    .join(' | ');

test.each([
  ['14 coins', '14 purse'],
  ['1,200 gp, 30 sp and a dagger', '1200 purse | 30 Sp | 1 Dagger'],
  ['3 gold rings', '3 Gold rings'],
  ['A child’s boot with 9 coins in the toe.', '1 Child’s boot | 9 purse'],
  ['Fifty feet of good rope. One end has been bitten through.', '1 Fifty feet of good rope'],
  ['50 feet of rope', '1 50 feet of rope'],
  ['A ruby worth 50 gp', '1 Ruby @50'],
  ['4 garnets (10 gp each), two torches', '4 Garnets @10 | 2 Torches torch'],
  ['2 bolts of silk, worth 30 coins', '2 Bolts of silk @15'],
  ['A crock, holding 5 rations and 2 doses of medicine.', '1 Crock | 5 rations | 2 medicine'],
  ['a spear, 3 coins; a spear, 4 coins', '2 Spear | 7 purse'],
  ['Bow and arrows', '1 Bow and arrows'],
  ['Crows lift from the long grass. → A brass compass.', '1 Brass compass'],
  ['a dagger → A brass compass.', '1 Dagger | 1 Brass compass'],
  ['0 coins', ''],
  ['', ''],
])('“%s” is offered as %s', (text, offers) => expect(read(text)).toBe(offers));

test('the stock loot table’s words say what its things are worth', () => {
  for (const { text, gear = [] } of LOOT.rows)
    for (const { value } of gear)
      expect(offersOf([{ text: text.replace(/^1d\d\+1/, '2') }])[0]?.value, text).toBe(value);
});

test('a row’s own figures are offered before its words, and its losses are kept', () => {
  const gains = { purse: 7, rations: -2, hours: 1 };
  const offers = offersOf([{ text: 'A purse of 99 coins.', gains }]);
  expect(gainsOf(offers, gains)).toMatchObject({ ...gains, gear: [] });
});
