import { z } from 'zod';

type Issue = z.core.$ZodRawIssue;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

const UNITS: Record<string, [one: string, many: string]> = {
  string: ['character', 'characters'],
  array: ['item', 'items'],
};

const MOST_CHOICES_NAMED = 8;

function outOfBounds(side: string, limit: number | bigint, origin: string): string {
  const figure = `${side} ${limit.toLocaleString('en-GB')}`;
  const unit = UNITS[origin]?.[limit === 1 ? 0 : 1];
  return unit ? `This should have ${figure} ${unit}.` : `This should be ${figure}.`;
}

/** Says what a schema found wrong, where the schema has no words of its own. zod's are for programmers. */
function plainWords(issue: Issue): string {
  if (issue.code === 'unrecognized_keys') return `Waybook does not know “${issue.keys[0]}”.`;
  if (issue.input === undefined) return 'This is missing.';
  if (issue.code === 'invalid_type') return `This should be ${KINDS[issue.expected] ?? 'a record'}.`;
  if (issue.code === 'too_big')
    return outOfBounds(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue.origin);
  if (issue.code === 'too_small')
    return outOfBounds(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue.origin);
  if (issue.code === 'invalid_value' && issue.values.length <= MOST_CHOICES_NAMED)
    return `This should be ${issue.values.map((value) => `“${String(value)}”`).join(' or ')}.`;
  if (issue.code === 'invalid_format' && issue.format === 'datetime')
    return 'This should be a date and time, such as 2030-01-31T19:30:00Z.';
  return 'Waybook cannot use this value here.';
}

z.config({ customError: plainWords });
