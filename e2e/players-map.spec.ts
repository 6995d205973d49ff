import { createHash } from 'node:crypto';
import { timeOn } from '../shared/core';
import { blankRow } from '../shared/rules/tables';
import { goToHex, pairOnHexes } from '../shared/testing/hex-world';
import { surveyed } from '../shared/testing/surveyed';
import { cornersOf, hexesAround } from '../shared/world';
import { expect, test } from './support';
import { button, goTo, needsYou, openPlayed } from './support/play';

test.use({ reducedMotion: 'no-preference' });

const [WIDTH, HEIGHT, PER_MILE] = [1200, 800, 10];

/** Green on the given hexes and for two pixels about them, and red everywhere else. */
async function redAndGreen(page, grid, hexes): Promise<Uint8Array> {
  const outlines = hexes.map((hex) =>
    cornersOf(grid, hex).map(({ x, y }) => `${x * PER_MILE} ${y * PER_MILE}`),
  );
  const bytes = await page.evaluate(
    async ([width, height, path]) => {
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.fillStyle = '#f00';
      context.fillRect(0, 0, width, height);
      Object.assign(context, { fillStyle: '#0f0', strokeStyle: '#0f0', lineWidth: 5 });
      for (const paint of ['fill', 'stroke']) context[paint](new Path2D(path));
      return [...new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer())];
    },
    [WIDTH, HEIGHT, outlines.map((corners) => `M${corners.join('L')}Z`).join('')],
  );
  return new Uint8Array(bytes);
}

/** Runs before the players' window does, and keeps all that it is sent and whether it opens a database. */
function eavesdrop(): void {
  const heard = (window.heard = { texts: [], blobs: [], opensStore: false });
  const keep = (_, value) => (value instanceof Blob && heard.blobs.push(value) ? 'a blob' : value);
  window.channels = ['waybook-players', 'waybook-players-map'].map((name) => {
    const channel = new BroadcastChannel(name);
    channel.onmessage = ({ data }) => heard.texts.push(JSON.stringify(data, keep));
    return channel;
  });
  indexedDB.open = () => (heard.opensStore = true);
}

/** Of every image that the window has been sent: how many pixels have any red, and how much green there is. */
function pixelsSent(players) {
  return players.evaluate(async () => {
    const found = { red: 0, green: 0 };
    for (const blob of window.heard.blobs) {
      const image = await createImageBitmap(blob);
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      for (let at = 0; at < data.length; at += 4)
        if (data[at] > 0) found.red++;
        else found.green += data[at + 3] / 255;
    }
    return found;
  });
}

test('the players are sent no pixel from under the fog, and the recap carries their map', async ({
  app,
  page,
}) => {
  const game = surveyed();
  const { grid } = game.whole.world.map;
  // These lie across the corner where four squares of the picture meet.
  const hexes = hexesAround(grid, { col: 8, row: 10 }, 1);
  const png = await redAndGreen(page, grid, hexes);
  const hash = createHash('sha256').update(png).digest('hex');
  game.play(
    { type: 'setPicture', picture: { hash, type: 'image/png', width: WIDTH, height: HEIGHT } },
    { type: 'fitPicture', at: { x: 0, y: 0 }, pixel: 1 / PER_MILE },
    { type: 'startSession' },
    { type: 'revealMap', isKnown: false },
    { type: 'revealHexes', hexes },
  );
  await openPlayed(app, game);
  await goTo(page, 'World', 'Map');
  await button(page, 'More for the map').click();
  await app.openFile({ name: 'map.png', text: png }, () =>
    page.getByRole('menuitem', { name: /^Replace/ }).click(),
  );

  const players = await app.newWindow(() => button(page, 'Open the player window').click());
  await players.waitForURL(/#player/);
  await players.addInitScript(eavesdrop);
  await players.reload();
  await expect(players.getByRole('application')).toHaveAttribute('aria-busy', 'false');
  const hexArea = (Math.sqrt(3) / 2) * (6 * PER_MILE) ** 2;
  await expect.poll(async () => (await pixelsSent(players)).green / hexArea).toBeCloseTo(7, 1);
  expect((await pixelsSent(players)).red).toBe(0);
  const { texts, opensStore } = await players.evaluate(() => window.heard);
  expect(texts.join()).not.toMatch(new RegExp(`${hash}|lair|"port"`));
  expect(opensStore).toBe(false);

  await button(page, /^Fog/).click();
  await button(page, 'Reveal the whole map').click();
  await expect.poll(async () => (await pixelsSent(players)).red).toBeGreaterThan(0);
  await button(page, /^Undo/).click();

  await goTo(page, 'Journal');
  await button(page, 'Recap…').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'The players’ map' })).toBeVisible();
  const saved = await app.savedFile(() => button(page, 'Save the map as PNG…').click());
  expect(saved.name).toBe('Players’ map, day 1, Test.png');
});

function nearAnAmbush() {
  const game = pairOnHexes();
  const table = {
    id: 't',
    name: 'Fens',
    die: '1d6',
    rows: [{ ...blankRow(1, 6), text: 'Eyes in the reeds' }],
  };
  game.play({ type: 'shelve', tables: [table] });
  const open = game.whole.library.countries.find(({ id }) => id === 'open');
  Object.assign(open, { checksPerDay: 1, dayTableId: 't', quietShare: 0 });
  game.play(goToHex(20));
  game.campaign.nextCheck = { at: timeOn(1, 14), perDay: 1 };
  return game;
}

test('a restart at a secret stop does not lift the players’ fog as far as the stop', async ({
  app,
  page,
}) => {
  await openPlayed(app, nearAnAmbush());
  await goTo(page, 'Travel');

  async function mapSent(): Promise<string> {
    const players = await app.newWindow(() => button(app.page, 'Open the player window').click());
    await players.waitForURL(/#player/);
    await players.addInitScript(eavesdrop);
    await players.reload();
    await players.getByRole('application').waitFor();
    const texts = await players.evaluate(() => window.heard.texts);
    await players.close();
    return /"known":\{.*?\}/.exec(texts.join())[0];
  }
  await button(page, 'Travel a day').click();
  await expect(needsYou(page)).toContainText('Eyes in the reeds');
  const before = await mapSent();
  await page.reload();
  await needsYou(page).waitFor();
  expect(await mapSent()).toBe(before);
});

test('a campaign imported at a secret stop shows the players no map until that is over', async ({
  app,
  page,
}) => {
  const game = nearAnAmbush();
  game.play({ type: 'travelDay' });
  await openPlayed(app, game);
  const players = await app.newWindow(() => button(page, 'Open the player window').click());
  await expect(players.getByText('Ann').first()).toBeVisible();
  await players.waitForTimeout(1000);
  await expect(players.getByRole('application')).toBeHidden();
  await button(needsYou(page), /^Never happened/).click();
  await expect(players.getByRole('application')).toBeVisible();
});
