import { expect, it } from 'vitest';
import { creatureMatcher } from './named';

const names = [
  'Wolf',
  'Bandit',
  'Bandit captain',
  'Pack of Wolves',
  'Lizardfolk',
  'Harpy',
  'Rat, giant',
  'Волка',
];
const creaturesIn = creatureMatcher(names.map((name) => ({ id: name, name })));

it.each([
  ['2d4 wolves', '2d4 Wolf'],
  ['7 (2d6) bandits', '2d6 Bandit'],
  ['Bandits, 2d6', '2d6 Bandit'],
  ['Bandits x3', '3 Bandit'],
  ['Wolves 2d6', '2d6 Wolf'],
  ['Wolves (2-8) in the reeds', '2d4 Wolf'],
  ['1-6 wolves', '1d6 Wolf'],
  ['Two harpies, arguing', '2 Harpy'],
  ['Wolf — thin or lame', '1 Wolf'],
  ['2d6 bandits and a bandit captain', '2d6 Bandit; 1 Bandit captain'],
  ['Bandits and a bandit captain', '1 Bandit; 1 Bandit captain'],
  ['Bandits, 2d6, and Wolves, 1d4', '2d6 Bandit; 1d4 Wolf'],
  ['A bandit captain leading 2d6 bandits', '1 Bandit captain; 2d6 Bandit'],
  ['A hag with 1d4+1 wolves', '1d4+1 Wolf'],
  ['2d6 bandits. They are led by a bandit captain. The bandits are drunk.', '2d6 Bandit; 1 Bandit captain'],
  ['Wolf (1d4) and Wolf (2)', '1d4 Wolf; 2 Wolf'],
  ['Pack of Wolves (1d3)', '1d3 Pack of Wolves'],
  ['A band of 2d6 bandits', '2d6 Bandit'],
  ['1d4 rats, giant', '1d4 Rat, giant'],
  ['6 lizardfolk hunt eels', '6 Lizardfolk'],
  ['A wolf howls', '1 Wolf'],
  ['Bandits, 1d4 miles off', '1 Bandit'],
  ['3 волка', '3 Волка'],
])('finds in %j: %s', (text, found) => {
  expect(
    creaturesIn(text)
      .map(({ count, creatureId }) => `${count} ${creatureId}`)
      .join('; '),
  ).toBe(found);
});

it.each([
  '4 barrels, 30 feet up',
  '5 wreckers',
  '2d4 dire wolves',
  '0 wolves',
  'A wolf pelt',
  '3 wolf pelts',
  'Wolf tracks',
  'A wolf’s den',
  'The bones of 1d4 bandits',
  'An empty camp. Bandits left it.',
  '1d4 wolves or a bear',
  'Wolves/bandits',
  '2d4 wolves. Or 1d6 bandits.',
  '1-3 wolves, 4-6 bandits',
])('finds none in %j', (text) => {
  expect(creaturesIn(text)).toEqual([]);
});
