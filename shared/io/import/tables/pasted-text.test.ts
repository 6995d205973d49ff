import { expect, it } from 'vitest';
import { reading, summary } from '../../../testing/imports';

it.each([
  [
    'txt',
    'Here is mine, enjoy.\n\n[b]Road (d6)[/b]\n1-4: Wolves\n5-6: Bear\n\nHope it helps!\n2 more to come',
  ],
  ['txt', '[table]\n[tr][td]1-4[/td][td]Wolves[/td][/tr]\n[tr][td]5-6[/td][td]Bear[/td][/tr]\n[/table]'],
  ['txt', 'Some words first.\n\nd6\tEncounter\n1-4\tWolves\n5-6\tBear'],
  ['txt', '１〜４：Wolves\n５〜６：Bear'],
  ['txt', 'd6 Encounter\n1 - 4\nWolves\n\n47\nd6 Encounter\n5 - 6\nBear'],
])('reads one table from %s: %j', (extension, text) => {
  expect(reading(text, `Road.${extension}`)).toEqual(['Road (1d6): 1-4 Wolves; 5-6 Bear']);
});

it.each([
  ['txt', 'Day Night Result\n1-3 — Deer\n4 1-2 Wolves\n— 3-4 Owl'],
  ['txt', 'Encounter Day Night\nDeer 1-3 —\nWolves 4 1-2\nOwl — 3-4'],
  ['txt', 'Day\nd4 Encounter\n1-3 Deer\n4 Wolves\nNight\nd4 Encounter\n1-2 Wolves\n3-4 Owl'],
])('tells day from night in %s: %j', (extension, text) => {
  expect(summary(text, `x.${extension}`)).toEqual([
    'Day (1d4): 1-3 Deer; 4 Wolves',
    'Night (1d4): 1-2 Wolves; 3-4 Owl',
  ]);
});

it.each([
  ['01-95 Mud\n96-00 Hag', '(1d100): 1-95 Mud; 96-100 Hag'],
  ['01-99 Mud\n00 Hag', '(1d100): 1-99 Mud; 100 Hag'],
  ['d10\n1-9 Mud\n0 Hag', '(1d10): 1-9 Mud; 10 Hag'],
  ['d100\n00-49 Mud\n50-99 Hag', '(1d100-1): 0-49 Mud; 50-99 Hag'],
  ['2d6\n3 or less Mud\n4-9 Eel\n10+ Hag', '(2d6): 2-3 Mud; 4-9 Eel; 10-12 Hag'],
  ['d66\n11-36 Mud\n41-66 Hag', '(1d6×10+1d6): 11-36 Mud; 41-66 Hag'],
  ['1 ogre\n2d4 eels\nHag\n3 frogs', '(1d4): 1 1 ogre; 2 2d4 eels; 3 Hag; 4 3 frogs'],
  ['1. Mud\n1. Eel\n1. Hag', '(1d3): 1 Mud; 2 Eel; 3 Hag'],
  ['1. Mud 2. Eel 3. Hag', '(1d3): 1 Mud; 2 Eel; 3 Hag'],
  ['1 Mud 3 Hag\n2 Eel 4 Fog', '(1d4): 1 Mud; 2 Eel; 3 Hag; 4 Fog'],
  ['1 - Mud\n2 - 4 eels\n3 - Hag', '(1d3): 1 Mud; 2 4 eels; 3 Hag'],
  [
    '1 A camp with\n2 tents and\n40 goats\n2 A drown-\ned mule',
    '(1d2): 1 A camp with 2 tents and 40 goats; 2 A drowned mule',
  ],
  [
    '1 Mud\n2 A patrol of six riders, all sworn to the\nRed Hand',
    '(1d2): 1 Mud; 2 A patrol of six riders, all sworn to the Red Hand',
  ],
  ['01-90 Mud\n00 Hag', '(1d100): 1-90 Mud; 100 Hag'],
  ['1d4 eels\n1 ogre\n2 hags', '(1d3): 1 1d4 eels; 2 1 ogre; 3 2 hags'],
  ['70% Mud\n30% Hag', '(1d100): 1-70 Mud; 71-100 Hag'],
  [
    '1. 2d6*10 or 1d4*10 <name>\n2. <img src=x onerror=y><script>z()</script>a &amp; b',
    '(1d2): 1 2d6*10 or 1d4*10 <name>; 2 a & b',
  ],
  ['01 – 60 • Mud\n\n61 – 99 • Eel\n\n100 • Hag', '(1d100): 1-60 Mud; 61-99 Eel; 100 Hag'],
  ['1-3 → Mud\n4 → Hag', '(1d4): 1-3 Mud; 4 Hag'],
])('reads the rows of %j', (text, expected) => {
  expect(summary(text, 'Road.txt')).toEqual([`Road ${expected}`]);
});

it('names a list after its own header, not a title further up', () => {
  expect(reading('My notes\n\nThese served me well.\n\nd2 Tracks\n1 Elk\n2 Owl')).toEqual([
    'Tracks (1d2): 1 Elk; 2 Owl',
  ]);
});
