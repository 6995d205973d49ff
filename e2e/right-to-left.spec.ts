import { expect, test } from './support';
import { button, goTo, openSample } from './support/play';

const [HEBREW, ARABIC, ENGLISH] = ['הגשר קרס!', 'ذئاب في الليل', 'They went on.'];

async function expectDirections(scope) {
  await expect(scope.getByText(HEBREW)).toHaveCSS('direction', 'rtl');
  await expect(scope.getByRole('list').filter({ hasText: ARABIC }).last()).toHaveCSS('direction', 'rtl');
  await expect(scope.getByText(ENGLISH)).toHaveCSS('direction', 'ltr');
}

test('each part of a note runs in the direction of its script, wherever it is shown', async ({
  app,
  page,
}) => {
  await openSample(page);
  await page.keyboard.press('n');
  const field = page.getByRole('dialog').getByRole('textbox', { name: 'Note' });
  await field.fill(`${HEBREW}\n\n- ${ARABIC}\n\n${ENGLISH}`);
  await expect(field).toHaveCSS('direction', 'rtl');
  await field.press('Control+Enter');
  await expectDirections(page.getByRole('log'));
  await button(page.locator('[data-entry=note]').filter({ hasText: HEBREW }), /Reveal/).click();
  await expectDirections(await app.newWindow(() => button(page, 'Open the player window').click()));

  await goTo(page, 'Journal');
  await button(page, 'Recap…').click();
  await expectDirections(page.getByRole('document', { name: 'Preview' }));
});
