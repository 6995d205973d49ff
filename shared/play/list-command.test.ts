import { campaignOf } from '../world';
import { expect, test } from 'vitest';
import { firstSample } from '../testing';
import { type Applied, apply } from './apply';

const thing = (name: string) => ({ id: name, name, count: 1, load: 1, value: 0 });
const start = firstSample('lists');
campaignOf(start).supplies.gear = ['Rope', 'Tent', 'Pot'].map(thing);

test.each([
  [{ verb: 'add', items: [thing('Axe')] }, 'Add gear', 'Rope Tent Pot Axe'],
  [{ verb: 'add', items: [thing('Axe')], at: 1 }, 'Add gear', 'Rope Axe Tent Pot'],
  [{ verb: 'change', at: 1, changes: { name: ' Tarp ' } }, 'Edit Tent', 'Rope Tarp Pot'],
  [{ verb: 'remove', at: 0 }, 'Remove Rope', 'Tent Pot'],
  [{ verb: 'move', at: 2, to: 0 }, 'Move Pot', 'Pot Rope Tent'],
] as const)('a list takes the edit %j, and Undo names it', (edit, label, names) => {
  const applied = apply(start, { type: 'editGear', edit: edit as never }) as Applied;
  expect(applied.label).toBe(label);
  expect(
    campaignOf(applied.campaign)
      .supplies.gear.map(({ name }) => name)
      .join(' '),
  ).toBe(names);
});

test('an edit is refused if its item is gone, or would be malformed', () => {
  expect(apply(start, { type: 'editGear', edit: { verb: 'remove', at: 3 } })).toMatchObject({
    refusal: { message: 'That is no longer in the list.' },
  });
  expect(
    apply(start, { type: 'editGear', edit: { verb: 'change', at: 0, changes: { name: '' } } }),
  ).toMatchObject({
    refusal: { message: 'Give it a name.' },
  });
});
