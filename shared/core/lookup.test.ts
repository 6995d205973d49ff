import { produce } from 'immer';
import { expect, test } from 'vitest';
import { byId } from './lookup';

const records = () => Array.from({ length: 100 }, (_, at) => ({ id: `r${at}`, at }));

test('a long list gives each record, before it has an index and after', () => {
  const items = records();
  expect(items.map(({ id }) => byId(items, id))).toEqual(items);
  expect(byId(items, 'none')).toBeUndefined();
});

test('a draft gives the records that a command has moved or added, and not those that it removed', () => {
  produce(records(), (draft) => {
    draft.shift();
    draft.push({ id: 'new', at: 100 });
    for (let at = 1; at < 100; at++) expect(byId(draft, `r${at}`)?.at).toBe(at);
    expect(byId(draft, 'new')?.at).toBe(100);
    expect(byId(draft, 'r0')).toBeUndefined();
  });
});
