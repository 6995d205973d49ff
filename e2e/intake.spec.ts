import { workbook } from '../shared/testing/workbook';
import { expect, test } from './support';
import { button, goTo, openSample } from './support/play';

test('a workbook is previewed with its creatures, and with what was left out', async ({ page }) => {
  // Past half a megabyte, the library would unpack a sheet in a worker that the page may not start.
  const filler = Array.from({ length: 8000 }, (_, at) => [at + 3, `Reeds ${at}`]);
  const rows = [['# Source: my notes'], ['Roll', 'Result'], [1, 'Wolves, 2d4'], [2, 'Rain'], ...filler];
  const dialog = page.getByRole('dialog');
  await openSample(page);
  await goTo(page, 'Encounters');
  await button(page, 'Import tables…').click();
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'Fen.xlsx', mimeType: '', buffer: Buffer.from(workbook({ Sheet1: rows })) });
  await expect(dialog.getByRole('table', { name: 'Rows of Fen' })).toContainText('2d4 × Wolf');

  await button(dialog, /^What was read/).click();
  await dialog.getByText('Show only what was left out').click();
  const lines = dialog.getByRole('table', { name: 'Lines of the source' });
  await expect(lines.getByRole('cell')).toHaveText(['1', '# Source: my notes', 'Left out']);
});
