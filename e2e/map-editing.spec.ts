import type { Page } from '@playwright/test';
import { openEmpty } from './empty-campaign';
import { expect, test } from './support';
import { button, field, goTo, openSample } from './support/play';

const map = (page: Page) => page.getByRole('application', { name: 'Map of the world' });

/** Flat hexes, a little squashed, as on a scanned page. The first column is the lower. */
const PRINTED = { left: 70, top: 95, column: 52.3, row: 58.1 };
const centre = (col: number, row: number): [number, number] => [
  PRINTED.left + col * PRINTED.column,
  PRINTED.top + (row - (col % 2) / 2) * PRINTED.row,
];

/** Drops a JPEG of 1600 by 1100 on the window. */
function dropPicture(page: Page): Promise<void> {
  const centres = Array.from({ length: 29 * 18 }, (_, at) => centre(at % 29, Math.floor(at / 29)));
  return page.evaluate(
    async ({ centres, column, row }) => {
      const canvas = new OffscreenCanvas(1600, 1100);
      const pen = canvas.getContext('2d')!;
      Object.assign(pen, { fillStyle: '#d9cfa6', strokeStyle: '#0005' }).fillRect(0, 0, 1600, 1100);
      pen.fillStyle = '#7a9a5a';
      pen.ellipse(900, 500, 420, 260, 0.5, 0, 7);
      pen.fill();
      pen.beginPath();
      for (const [x, y] of centres)
        for (const [at, across] of [2, 1, -1, -2, -1, 1, 2].entries()) {
          const down = Math.sign(Math.round(Math.sin((at * Math.PI) / 3)));
          pen[at === 0 ? 'moveTo' : 'lineTo'](x + (across * column) / 3, y + (down * row) / 2);
        }
      pen.stroke();
      const dataTransfer = new DataTransfer();
      const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.7 });
      dataTransfer.items.add(new File([blob], 'map.jpg', { type: blob.type }));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { centres, ...PRINTED },
  );
}

/** Where a point of the map is in the window. */
async function onScreen(page: Page, x: number, y: number): Promise<[number, number]> {
  await expect(map(page)).not.toHaveAttribute('data-view', '1 0 0');
  const box = (await map(page).boundingBox())!;
  const [k, left, top] = (await map(page).getAttribute('data-view'))!.split(' ').map(Number);
  return [box.x + left! + x * k!, box.y + top! + y * k!];
}

async function click(page: Page, x: number, y: number): Promise<void> {
  await page.mouse.click(...(await onScreen(page, x, y)));
}

test('a GM with a picture sets its scale, pins two places and sets out', async ({ app, page }) => {
  await openEmpty(app);
  await dropPicture(page);
  await click(page, 200, 1000);
  await click(page, 1400, 1000);
  await page.keyboard.type('60\n');
  await page.mouse.dblclick(...(await onScreen(page, 300, 300)));
  await page.keyboard.type('Ashby\n');
  await click(page, 1100, 900);
  await page.keyboard.type('Old Mill\n');
  await button(page, 'Go by a new way').click();
  await expect(page.getByRole('main')).toContainText(/Ashby to Old Mill, (49\.\d|50(\.\d)?) mi/);
});

test('hexes fit a printed grid to its far corner, and take paint and notes', async ({ page }) => {
  await openSample(page);
  await dropPicture(page);
  await button(page, 'fit hexes to them').click();
  await click(page, centre(2, 2)[0] + 4, centre(2, 2)[1] - 3);
  await click(page, centre(2, 3)[0] - 3, centre(2, 3)[1] + 4);
  await button(page, 'Keep these hexes').click();

  await page.keyboard.press('v');
  await click(page, ...centre(0, 0));
  await button(page, 'Set its number…').click();
  await field(page, 'This hex is').fill('0101');
  await page.getByRole('dialog').getByText('Odd').click();
  await button(page, 'Number them').click();
  const [x, y] = centre(25, 14);
  for (const [byX, byY, number] of [
    [0, 23, '2615'],
    [0, 35, '2616'],
    [-27, 0, '2615'],
    [27, 0, '2615'],
    [0, -23, '2615'],
  ] as const) {
    await click(page, x + byX, y + byY);
    await expect(page.getByRole('heading', { name: `Hex ${number}` })).toBeVisible();
  }
  await field(page, 'Notes on the hex').fill('A drowned belfry');

  await button(page, 'Brush').click();
  await page.mouse.move(...(await onScreen(page, ...centre(15, 14))));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, ...centre(27, 14))));
  await page.mouse.up();

  await goTo(page, 'Party');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('belfry');
  await page.getByRole('option', { name: /Hex 2615/ }).click();
  await expect(button(page, /Country$/)).toContainText('Forest');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(button(page, /Country$/)).toContainText('Open');
  await expect(field(page, 'Notes on the hex')).toHaveValue('A drowned belfry');
});
