// Has Waybook 0.1.0 play random evenings, and keeps the files that it saves for the migration's tests:
// `npx tsx scripts/record-version-1.js CHECKOUT [EVENINGS] [SEED]`, where CHECKOUT holds that release with its packages.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync, constants } from 'node:zlib';
import fc from 'fast-check';

const [checkout, count = 20, seed = 1] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(resolve(checkout, 'shared', path)));
const old = await load('index.ts');
const { answerFor, evenings } = await load('testing/random-play.ts');

const pick = (items, n) => items[n % items.length];
const TERRAINS = ['road', 'open', 'forest', 'hills', 'desert', 'mountains', 'swamp', 'water'];
const FERRY = { name: 'Ferry', pace: 40, feeds: true, shelters: true };

function editLeg({ journey: { legs } }, n, change) {
  return { type: 'setRoute', legs: legs.map((leg, at) => (at === n % legs.length ? change(leg) : leg)) };
}

/** What a GM did to the route and the library, which the old random play left out. */
const EDITS = [
  (c, n) =>
    editLeg(c, c.journey.leg, (leg) => ({ ...leg, transport: { ...FERRY, fare: pick([0, 500], n) } })),
  () => ({ type: 'turnBack' }),
  () => ({ type: 'turnBack' }),
  (_, n) => ({ type: 'montage', days: 1 + (n % 6) }),
  (_, n) => ({ type: 'advance', hours: 3 + (n % 30), activity: 'travel', montage: true }),
  (_, n) => (n % 5 === 0 ? { type: 'startJourney' } : { type: 'stay', days: n % 3 }),
  (c, n) => ({ type: 'editCharacter', id: pick(c.party, n).id, changes: { staysBehind: n % 4 > 0 } }),
  (c, n) => editLeg(c, n, (leg) => ({ ...leg, to: { ...leg.to, notes: `${leg.to.notes}\n\nNote ${n}.` } })),
  (c, n) =>
    editLeg(c, n >> 3, (leg) => ({
      ...leg,
      ...pick(
        [
          { checksPerDay: n % 7, dry: !leg.dry },
          { miles: 5.5 + (n % 80) },
          { terrain: pick(TERRAINS, n >> 5), pace: pick([null, 12], n >> 4) },
          { transport: null },
          { to: { ...leg.to, name: `Renamed ${n}` } },
          { to: { ...leg.to, feeds: !leg.to.feeds, nights: n % 3, rationsToBuy: n % 9 } },
          { climateId: null, nightTableId: null },
        ],
        n,
      ),
    })),
  (c, n) => {
    const leg = old.withTerrain(c.library, old.newLeg(c, `typed-${n}`), pick(TERRAINS, n));
    const to = { ...leg.to, name: pick([leg.to.name, 'Camp', c.journey.origin.name], n >> 3) };
    const kept = c.journey.legs.slice(0, n % 2 ? undefined : old.fixedLegs(c.journey));
    return { type: 'setRoute', legs: [...kept, { ...leg, to, miles: 8 + (n % 40) }] };
  },
  (c, n) => ({
    type: 'setRules',
    changes: { pace: { ...c.rules.pace, [pick(TERRAINS, n)]: 10 + (n % 25) } },
  }),
  (c, n) => {
    const shelf = pick(['tables', 'tables', 'climates', 'creatures', 'diseases', 'poisons', 'conditions'], n);
    return { type: 'unshelve', shelf, id: pick(c.library[shelf], n >> 3).id };
  },
  (c, n) => {
    const table = pick(c.library.tables, n);
    return {
      type: 'shelve',
      tables: [{ ...table, rows: table.rows.map((row) => ({ ...row, quiet: false })) }],
    };
  },
];

const files = [];
const numbers = fc.infiniteStream(fc.noBias(fc.nat(100_000)));
for (const [{ start, moves }, random] of fc.sample(fc.tuple(evenings, numbers), {
  seed: +seed,
  numRuns: +count,
})) {
  const next = () => random.next().value;
  const journal = [];
  const saves = [];
  let campaign = start();
  const play = (move) => {
    const done = old.apply(campaign, move(campaign, next()) ?? { type: 'resume' });
    if (!done.campaign) return;
    campaign = done.campaign;
    journal.push(...done.entries.map((entry) => JSON.stringify(entry)));
    saves.push({ campaign, entryCount: journal.length });
  };
  for (const move of moves.flatMap((each) => [each, answerFor, pick(EDITS, next())]))
    if (campaign.party.length > 0 && (move !== answerFor || next() % 2)) play(move);

  // The evening's end, a moment in a fight, and one with a question of each kind waiting.
  const momentOf = ({ campaign: { prompts, dueRolls, scene, journey } }) =>
    scene.fight ? 'fight' : (prompts[0]?.kind ?? dueRolls[0]?.kind ?? journey.going);
  const kept = [...new Set(saves.map(momentOf))].map((moment) =>
    pick(
      saves.filter((save) => momentOf(save) === moment),
      next(),
    ),
  );
  for (const save of new Set([...kept, saves.at(-1)])) {
    const copy = { ...save, edits: { gm: 1 }, pages: old.toPages(journal.slice(0, save.entryCount)) };
    files.push([...old.writeCampaignFile(old.headOf(copy, '2026-01-01T00:00:00.000Z'), copy)].join(''));
  }
}

// The files are so alike that they shrink to a few hundred bytes each.
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
const target = new URL('../shared/io/file/version-1/evenings.json.br', import.meta.url);
writeFileSync(target, brotliCompressSync(JSON.stringify(files), { params }));
console.log(`${files.length} files`);
