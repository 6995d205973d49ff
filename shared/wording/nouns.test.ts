import { expect, test } from 'vitest';
import { oneOf, several } from './nouns';

test.each([
  ['Wolf', '2 wolves'],
  ['Wolves', '2 wolves'],
  ['Bandit chief', '2 bandit chiefs'],
  ['Thief', '2 thieves'],
  ['Giant leech', '2 giant leeches'],
  ['Shag ox', '2 shag oxen'],
  ['Stiltwife', '2 stiltwives'],
  ['Harpy', '2 harpies'],
  ['Tithe monkey', '2 tithe monkeys'],
  ['Lizardfolk', '2 lizardfolk'],
  ['Spearman', '2 spearmen'],
  ['Shaman', '2 shamans'],
  ['Man-at-arms', '2 men-at-arms'],
  ['Knight of the Rose', '2 Knights of the Rose'],
  ['Ghoul (fast)', '2 ghouls (fast)'],
  ['Dragon, red', 'Dragon, red ×2'],
  ['Cold gear', '2 cold gear'],
  ['Tent and bedrolls', 'Tent and bedrolls ×2'],
  ['Guard B', 'Guard B ×2'],
  ['Волк', 'Волк ×2'],
])('two of “%s” are “%s”', (name, words) => {
  expect(several(name, 2)).toBe(words);
});

test.each([
  ['Commoner', 'a commoner'],
  ['Ogre', 'an ogre'],
  ['Unicorn', 'a unicorn'],
  ['Undead knight', 'an undead knight'],
  ['Giant Spider', 'a Giant Spider'],
  ['Swarm of rats', 'a swarm of rats'],
  ['Wolves', 'wolves'],
  ['The Pale King', 'The Pale King'],
  ['Волк', 'Волк'],
])('one “%s” is “%s”', (name, words) => {
  expect(oneOf(name)).toBe(words);
});
