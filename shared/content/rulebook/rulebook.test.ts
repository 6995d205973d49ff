import { expect, test } from 'vitest';
import { titled } from '../../core';
import { RULESET_IDS } from '../../model/sheet';
import { defaultRules } from '../../play/blank';
import { rulebook } from '.';

const INTRODUCTION = `# The rules

A campaign plays one of two games, and one set of journey rules under either. Each line is marked:

- **Printed:** the game's own rule.
- **Default:** Waybook's choice where the game is silent. Its figures can be edited on the Rules screen.
- **Switch:** a house rule, set per campaign on the Rules screen. It is shown here as a new campaign has it.

The Rules screen shows the same lines with your campaign's figures. \`npm run docs\` writes this page from them.
`;

test('the manual gives the rules as the Rules screen does', async () => {
  const sections = rulebook(RULESET_IDS, defaultRules()).map(
    ({ title, lines }) =>
      `## ${title}\n\n${lines.map(([source, text]) => `- **${titled(source)}.** ${text}\n`).join('')}`,
  );
  await expect([INTRODUCTION, ...sections].join('\n')).toMatchFileSnapshot('../../../docs/rules.md');
});

test('the brief follows the campaign’s own figures and game', () => {
  const rules = { ...defaultRules(), successesInARow: true, cold: { dc: 17, minutes: 120, waterDc: 19 } };
  const text = JSON.stringify(rulebook(['willpower'], rules));
  expect(text).toContain('count in a row');
  expect(text).toContain('Cold is DC 17 every 2 hours, and DC 19 in water');
  expect(text).not.toContain('Cross training');
});
