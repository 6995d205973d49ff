// Writes the fixture of the current format version, or else the file named as its argument. It is the sample, played
// until every part of a campaign holds something, so that the next migration is tried on all of them.
import { writeFileSync } from 'node:fs';
import { sampleCampaign } from '#shared/content';
import { DAY, mustFind } from '#shared/core';
import { FORMAT_VERSION, headOf, toPages, writeCampaignFile } from '#shared/io/file';
import { planImport, readWorldText } from '#shared/io/import';
import { campaignSchema, groupSchema, mapSchema, worldSchema } from '#shared/model';
import type { Command } from '#shared/play';
import { sneakTest } from '#shared/rules/perception';
import { Game } from '#shared/testing';
import { regularGrid } from '#shared/world';

const game = new Game(sampleCampaign('fixture'));

function playAs(who: string, ...commands: Command[]): void {
  game.groupId = game.who(who).groupId;
  game.play(...commands);
}

function prepare(): void {
  const { map } = readWorldText(
    '0101 Forest. The Old Mill: the wheel turns.\n0102 Hills. a cairn\n0201 Hills.',
  );
  const choices = { unit: 'miles', countryIds: {}, isSameLand: true } as const;
  const plan = planImport(
    game.whole,
    { found: map, lists: [] },
    { ...choices, newCountries: [] },
    () => 'key',
  );
  if ('refusal' in plan) throw new Error(plan.refusal);
  const { grid } = game.whole.world.map ?? {};
  const trap = { name: 'Pit', kind: 'Pitfall', maker: 'Aldous’s man', damage: '2d6', notes: '' };
  const ware = { id: 'eels', name: 'Smoked eels', load: 1, value: 2 };
  game.play(
    ...plan.commands,
    { type: 'reshapeHexes', grid: regularGrid({ shape: 'flat', offset: 'odd' }, 11, grid?.origin) },
    { type: 'setPicture', picture: { hash: 'a'.repeat(64), type: 'image/png', width: 400, height: 200 } },
    { type: 'editLeaps', edit: { verb: 'add', items: [{ month: 0, years: '400,!100,4', days: 1 }] } },
    {
      type: 'editMonths',
      edit: { verb: 'change', at: 5, changes: { isFestival: true, isOutsideWeek: true } },
    },
    {
      type: 'putReminder',
      reminder: {
        id: 'fair',
        at: 30 * DAY,
        text: 'The fair brings the pox.',
        repeats: { kind: 'days', days: 30 },
        effects: [{ kind: 'outbreak', placeId: 'tenter', diseaseId: 'lantern-pox', stage: 'brewing' }],
      },
    },
    { type: 'editWares', placeId: 'eelgate', edit: { verb: 'add', items: [ware] } },
    {
      type: 'putTrap',
      id: 'pit',
      placeId: 'sweetwell',
      design: { ...trap, effect: null, magical: false, craft: [], raisedBy: 0, poisonId: null },
    },
    { type: 'setRules', changes: { day: { ...game.whole.rules.day, meal: 19 } } },
    { type: 'closeWay', id: 'towpath' },
  );
}

function setOut(): void {
  const [guest, friend] = game.whole.world.people.map(({ id }) => id);
  game.play(
    { type: 'startSession' },
    { type: 'note', text: 'They *will* be late.' },
    { type: 'leaveThings', stores: { rations: 5 } },
    { type: 'meetPerson', id: friend ?? '', isMet: true },
    { type: 'joinAsGuest', id: guest ?? '' },
    { type: 'tellOfOutbreak', placeId: 'candlewick', diseaseId: 'lantern-pox' },
    { type: 'advance', hours: 72, activity: 'travel', montage: true },
  );
}

function getLost(who: string): void {
  playAs(who, { type: 'moveTo', placeId: 'white-veils' }, { type: 'goTo', placeId: 'sweetwell' });
  for (const { id } of game.whole.library.countries)
    game.play({ type: 'editRecord', shelf: 'countries', id, changes: { navigationDc: 40 } });
  game.play({ type: 'setSupplies', changes: { rations: 2, water: 2 } });
  for (let hour = 0; hour < 72 && (!game.campaign.lost || isEmpty(game.campaign.known.sketched)); hour++)
    game.play({ type: 'advance', hours: 1, activity: 'travel', montage: true });
}

/** Wins one fight, for its loot, and stops in the middle of another. That breaks into Maren's search. */
function fight(who: string): void {
  const creature = mustFind(game.whole.library.creatures, 'bandit', 'creature');
  const start: Command[] = [
    { type: 'startFight', bands: [{ creature, count: 2 }] },
    { type: 'rollInitiative' },
  ];
  playAs(who, ...start);
  game.play({ type: 'damage', who: game.campaign.scene.foes.map(({ id }) => id), amount: '100' });
  game.play({ type: 'endFight' }, { type: 'setScene', changes: { light: 'dim', temperature: 'cold' } });
  const reminder = { id: 'bell', at: game.whole.clock + 60, text: 'A bell rings.' };
  playAs('maren', { type: 'putReminder', reminder }, { type: 'searchArea' });
  playAs(who, ...start);
}

/** Leaves each group in the middle of something. */
function scatter(): void {
  const split = (who: string): void => playAs('maren', { type: 'split', who: [who], goesOn: false });
  for (const who of ['isaude', 'kesh', 'wren', 'odo']) split(who);
  playAs('maren', { type: 'join', otherId: game.who('odo').groupId });
  getLost('kesh');
  split('torvald');
  playAs('isaude', { type: 'moveTo', placeId: 'candlewick' }, { type: 'keepApart', isApart: true });
  playAs('wren', { type: 'moveTo', placeId: 'drowned-minster' }, { type: 'goInside' });
  fight('torvald');
  game.play({ type: 'check', purpose: { kind: 'sneak' }, tests: [sneakTest(game.campaign, 'torvald')] });
  playAs(
    'wren',
    { type: 'editCharacter', id: 'wren', changes: { rollsOwnDice: true } },
    { type: 'exposeToDisease', who: ['wren'], diseaseId: 'lantern-pox', save: true },
    { type: 'rollEncounter', tableId: 'drowned-minster' },
  );
}

function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || ['[]', '{}'].includes(JSON.stringify(value));
}

/** The fields of a schema that none of the records fills. */
function unused(part: string, { shape }: { shape: object }, records: unknown[]): string[] {
  return Object.keys(shape)
    .filter((key) => records.every((record) => isEmpty(Reflect.get(Object(record), key))))
    .map((key) => `${part}.${key}`);
}

prepare();
setOut();
scatter();

const { whole: campaign, journal } = game;
const { groups, world } = campaign;
// A fight holds the passage that it broke into.
const passage = groups.find(({ scene }) => scene.fight)?.scene.fight?.interrupted;
const missing = [
  ...unused('campaign', campaignSchema, [campaign, { passage }]),
  ...unused('world', worldSchema, [world]),
  ...unused('map', mapSchema, [world.map]),
  ...unused('group', groupSchema, groups),
  ...unused(
    'known',
    groupSchema.shape.known,
    groups.map(({ known }) => known),
  ),
  ...unused(
    'scene',
    groupSchema.shape.scene,
    groups.map(({ scene }) => scene),
  ),
];
if (missing.length > 0) throw new Error(`The fixture would have no ${missing.join(', ')}. Play them here.`);

const pages = toPages(journal.map((entry) => JSON.stringify(entry)));
const copy = { campaign, edits: { fixture: 1 }, entryCount: journal.length, pages };
writeFileSync(
  process.argv[2] ?? new URL(`../shared/io/file/fixtures/version-${FORMAT_VERSION}.waybook`, import.meta.url),
  [...writeCampaignFile(headOf(copy, new Date().toISOString()), copy)].join(''),
);
