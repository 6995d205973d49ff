import { expect, test } from 'vitest';
import { titled } from '../../core';
import type { RulesetId } from '../../model';
import { RULESET_IDS } from '../../model/sheet';
import { defaultRules } from '../../play/blank';
import { rulebook } from '.';

const INTRODUCTION = `# The rules

A campaign plays one of two games, and one set of journey rules under either. Each line is marked:

- **Printed:** the game's own rule.
- **Borrowed:** Willpower d20 prints no journey rules. Under it, every Printed line from Travel onward is
  Proficiency d20's, and the Rules screen marks it Borrowed.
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
  const rules = {
    ...defaultRules(),
    successesInARow: true,
    figures: { coldDc: 17, coldInterval: 120, waterDc: 19 },
  };
  const text = JSON.stringify(rulebook(['willpower'], rules));
  expect(text).toContain('count in a row');
  expect(text).toContain('Cold is DC 17 every 2 hours, and DC 19 in water');
  expect(text).not.toContain('Cross training');
});

const marksOf = (ruleset: RulesetId, words: string) =>
  rulebook([ruleset], defaultRules()).flatMap(({ lines }) =>
    lines.filter(([, text]) => text.includes(words)).map(([source]) => source),
  );

test.each([
  ['The GM can change any value', 'default'],
  ['Two sources of advantage', 'default'],
  ['The natural roll is', 'default'],
  ['natural 20 counts only', 'default'],
  ['from any causes kill', 'default'],
  ['levels of a disease that still runs', 'printed'],
])('under Proficiency d20, “%s” is marked %s', (words, mark) => {
  expect(marksOf('proficiency', words)).toEqual([mark]);
});

test('Willpower d20 borrows every journey rule that Proficiency d20 prints', () => {
  const marked = (ruleset: RulesetId, mark: string) =>
    rulebook([ruleset], defaultRules())
      .slice(2)
      .flatMap(({ lines }) => lines.filter(([source]) => source === mark).map(([, text]) => text));
  expect(marked('willpower', 'printed')).toEqual([]);
  expect(marked('proficiency', 'borrowed')).toEqual([]);
  expect(marked('willpower', 'borrowed')).toEqual(marked('proficiency', 'printed'));
  expect(marksOf('willpower', 'one ration a day')).toEqual(['borrowed']);
  expect(marksOf('willpower', 'A save is full')).toEqual(['printed']);
});
