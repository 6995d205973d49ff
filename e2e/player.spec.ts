import { eveningWith, MARKER, SECRET_NUMBER } from '../shared/testing/secrets';
import { expect, test } from './support';
import { axeFaults } from './support/axe';
import { button, field, goTo, newCampaign, openPlayed, openSample } from './support/play';

const openPlayers = (app) => app.newWindow(() => button(app.page, 'Open the player window').click());

/** Keeps every message that the players' window is sent from now on, starting with the present view. */
async function listen(players) {
  await players.evaluate(() => {
    const channel = new BroadcastChannel('waybook-players');
    window.heard = [];
    channel.onmessage = ({ data }) => window.heard.push(JSON.stringify({ ...data, tab: undefined }));
    channel.postMessage({ type: 'ask' });
    window.listening = channel;
  });
  const heard = () => players.evaluate(() => window.heard);
  await expect.poll(heard).toHaveLength(1);
  return heard;
}

test('no secret reaches the window or pushes the rest out of it, and a change of secrets sends nothing', async ({
  app,
  page,
}) => {
  const { campaign, journal } = eveningWith(true);
  const secrets = Array.from({ length: 4000 }, () => ({ ...journal.at(-1), secret: true }));
  await openPlayed(app, { campaign, journal: [...journal, ...secrets] });
  const players = await openPlayers(app);
  await expect(players.getByRole('log')).toContainText('Ash falls ill with Fever');
  const order = players.getByRole('region', { name: 'Turn order' });
  await expect(order.getByRole('listitem')).toHaveText(['Ash Fever 10/10', 'Wolf 1', 'Wolf 2', 'Bea 10/10']);
  await expect(order.locator('[aria-current]')).toContainText('Ash');
  expect(await axeFaults(players)).toEqual([]);
  const heard = await listen(players);

  const log = page.getByRole('log');
  await button(page.getByRole('complementary'), 'Write a note').click();
  await field(page, 'Note').fill(`The ford is DC ${SECRET_NUMBER}`);
  await button(page, 'Save the note').click();
  const note = log.locator('[data-entry=note]').first();
  await note.getByRole('button', { name: 'Reveal' }).click();
  await expect(players.getByRole('log')).toContainText('The ford is DC ?');
  // The present view and the reveal, with nothing for the secret note in between.
  await expect.poll(heard).toHaveLength(2);
  // Class names, icons and the controls' random ids are full of digits that mean nothing.
  for (const text of [...(await heard()), await players.locator('#root').innerHTML()])
    expect(text.replaceAll(/class="[^"]*"|react-aria\d+|<svg.*?<\/svg>/g, '')).not.toMatch(
      new RegExp(`${MARKER}|${SECRET_NUMBER}`),
    );

  await note.getByRole('button', { name: 'Hide' }).click();
  await expect(players.getByRole('log')).not.toContainText('The ford');
});

test('the window follows play and undo in its own tab, and rests when the campaign is closed', async ({
  app,
  page,
}) => {
  await openSample(page);
  const players = await openPlayers(app);
  const heading = players.getByRole('heading', { level: 1 });
  await expect(heading).toContainText('08:00');
  await expect(players.getByRole('region', { name: 'The party' })).toContainText('Marsh fever');
  await button(page, 'Rest').click();
  await page.getByRole('menuitem', { name: 'Interlude' }).click();
  await expect(heading).not.toContainText('08:00');
  await button(page, /^Undo/).click();
  await expect(heading).toContainText('08:00');

  // Only a browser has tabs.
  if (app.host === 'browser') {
    const heard = await listen(players);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await button(other, /all campaigns$/).click();
    await newCampaign(other, 'Elsewhere');
    await expect.poll(async () => (await heard()).at(-1)).toContain('Elsewhere');
    await expect(players.getByRole('main')).toContainText('The Salt Road');
    await other.close();
  }

  await goTo(page, 'Files');
  await button(page, /All campaigns/).click();
  await expect(heading).toHaveText('The road is waiting');
});
