import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addEdit } from '#shared/io/file';
import { closeCampaign, deleteCampaign } from './campaigns';
import { dispatch } from './commit';
import { showStored } from './load';
import {
  DAY,
  home,
  launch,
  saveAll,
  launchPlaying,
  playOf,
  titles,
  paths,
  rename,
  onScreen,
  inFiles,
} from './test-support';

describe('from two sides', () => {
  async function twoComputers() {
    const here = await launchPlaying(450);
    const there = await launch();
    await saveAll(there);
    await there.vault.setLastOpen(playOf(here).campaign.id);
    return [here, await launch(there.indexedDB)];
  }

  const namesInFiles = () =>
    inFiles()
      .map(({ campaign }) => campaign.name.replace(/ \(kept .*/, ' (kept)'))
      .sort((a, b) => a.localeCompare(b));

  test('play in turn is followed, with no copies', async () => {
    const [here, there] = await twoComputers();
    for (const [player, watcher] of [
      [here, there],
      [there, here],
    ]) {
      dispatch(player, DAY);
      await saveAll(player);
      await saveAll(watcher);
      expect(await onScreen(watcher)).toEqual(await onScreen(player));
    }
    expect(paths()).toHaveLength(1);
  });

  test.each(['open', 'closed'])('play on both keeps both, with ours %s', async (ours) => {
    const [here, there] = await twoComputers();
    rename(here, 'Here');
    rename(there, 'There');
    await saveAll(there);
    if (ours === 'closed') await closeCampaign(here);
    await saveAll(here);
    await saveAll(here);
    expect(namesInFiles()).toEqual(['Here (kept)', 'There']);
    expect(inFiles().every(({ journal }) => journal.length >= 450)).toBe(true);
    expect(titles(here)).toContain('both were kept');
    expect(titles(here)).not.toContain('came back');
  });

  test('a sync program that overwrites our saved file with a rival loses nothing', async () => {
    const [here, there] = await twoComputers();
    const [path] = paths();
    const common = readFileSync(path);
    dispatch(here, DAY);
    await saveAll(here);
    writeFileSync(path, common);
    rename(there, 'There');
    await saveAll(there);
    await saveAll(here);
    await saveAll(here);
    expect(namesInFiles()).toEqual(['The Salt Road (kept)', 'There']);
  });

  test('a rival that is moved over our renamed file is kept beside it, and the app says so', async () => {
    const app = await launchPlaying();
    const theirs = JSON.parse(readFileSync(paths()[0], 'utf8'));
    theirs.campaign.name = 'Theirs';
    theirs.edits = addEdit(theirs.edits, 'another');
    rename(app, 'Mine');
    await saveAll(app);
    expect(paths()).toEqual([expect.stringContaining('Mine')]);
    writeFileSync(join(home, 'arriving'), JSON.stringify(theirs));
    renameSync(join(home, 'arriving'), paths()[0]);
    await saveAll(app);
    await saveAll(app);
    expect(titles(app)).toBe('“Mine” was changed in two places, so both were kept');
    expect(namesInFiles()).toEqual(['Mine (kept)', 'Theirs']);
  });

  test('an edit in a text editor is taken in', async () => {
    const app = await launchPlaying(5);
    writeFileSync(paths()[0], readFileSync(paths()[0], 'utf8').replace('note 3', 'mended'));
    await saveAll(app);
    expect(playOf(app).entries[3].text).toBe('mended');
  });

  test('each of several saves from a text editor is taken in, with no copies', async () => {
    const app = await launchPlaying(5);
    let text = readFileSync(paths()[0], 'utf8');
    for (const at of [1, 2, 3]) {
      writeFileSync(paths()[0], (text = text.replace(`note ${at}`, `mended ${at}`)));
      await saveAll(app);
    }
    dispatch(app, DAY);
    await saveAll(app);
    expect(
      playOf(app)
        .entries.slice(1, 4)
        .map(({ text }) => text),
    ).toEqual(['mended 1', 'mended 2', 'mended 3']);
    expect(inFiles()).toEqual([await onScreen(app)]);
  });

  test('an editor that saves over play it has not seen costs neither', async () => {
    const app = await launchPlaying(5);
    const first = readFileSync(paths()[0], 'utf8').replace('note 1', 'mended');
    writeFileSync(paths()[0], first);
    await saveAll(app);
    dispatch(app, DAY);
    await saveAll(app);
    writeFileSync(paths()[0], first.replace('note 2', 'mended'));
    await saveAll(app);
    await saveAll(app);
    expect(namesInFiles()).toEqual(['The Salt Road', 'The Salt Road (kept)']);
  });

  test('a campaign deleted in one tab closes in the other, and stays deleted', async () => {
    const first = await launchPlaying();
    const second = await launch(first.indexedDB);
    await deleteCampaign(first, playOf(first).campaign.id);
    for (const tab of [second, first, second]) await saveAll(tab);
    expect([playOf(second), paths(), second.state.getState().campaigns]).toEqual([null, [], []]);
    expect(titles(second)).toBe('“The Salt Road” was deleted in another window');
  });

  test('a second tab follows the first, and a race between them keeps both', async () => {
    const first = await launchPlaying(450);
    const second = await launch(first.indexedDB);
    dispatch(first, DAY);
    await first.commits.drained();
    await showStored(second);
    expect(playOf(second).campaign).toEqual(playOf(first).campaign);
    rename(first, 'First');
    rename(second, 'Second');
    dispatch(second, DAY);
    await saveAll(first);
    await saveAll(second);
    expect(namesInFiles()).toEqual(['First', 'Second (kept)']);
    expect(inFiles()).toEqual(expect.arrayContaining([await onScreen(first), await onScreen(second)]));
  });

  test('a deletion is followed, unless there has been play since', async () => {
    const [here, there] = await twoComputers();
    const { id } = playOf(here).campaign;
    const third = await launch();
    await saveAll(third);
    await deleteCampaign(here, id);
    await saveAll(third);
    expect(third.state.getState().campaigns).toEqual([]);
    rename(there, 'Still playing');
    await saveAll(there);
    expect(namesInFiles()).toEqual(['Still playing']);
    expect(titles(there)).toContain('was deleted elsewhere, but has been kept');
  });
});
