// The column "Gives or takes": `gives 2d4 rations; takes 1 hour; gives 1d4 "Torch" (load 0.2, use torch)`.
import { oneLine } from '../../../core/text';
import { amountDice, GEAR_USES, givenGearSchema, STOCKS, TAKEN } from '../../../model';
import { type Giving, givingOf, TAKEN_NAMES, termInWords, termsOf } from '../../../rules/tables';

type Thing = NonNullable<Giving['gear']>[number];

/** A thing's name is in quotation marks, which a spreadsheet may have curled. One inside it is doubled. */
const NAME = /"((?:[^"]|"")*)"|“([^“”]*)”/.source;
const PART = new RegExp(`(?:${NAME}|[^;\\n])+`, 'g');
const THING = new RegExp(`^gives\\s([^"“]*)(?:${NAME})\\s*(?:\\((.*)\\))?$`, 'i');

function thingInWords({ name, count, ...figures }: Thing): string {
  const stated = Object.entries(figures).flatMap(([figure, value]) => (value ? `${figure} ${value}` : []));
  const quoted = `"${oneLine(name).replaceAll('"', '""')}"`;
  return `gives ${count} ${quoted}${stated.length > 0 ? ` (${stated.join(', ')})` : ''}`;
}

export function writeGiving(giving: Giving): string {
  return [...termsOf(giving).map(termInWords), ...(giving.gear ?? []).map(thingInWords)].join('; ');
}

function readTerm(written: string): ReturnType<typeof termsOf> {
  const [verb = '', ...words] = written.toLowerCase().split(/\s+/);
  const [unit, dice] = [words.pop(), words.join(' ')];
  const side = (['gives', 'takes'] as const).find((one) => one === verb);
  const of = (side === 'gives' ? STOCKS : TAKEN).find((one) => [unit, `${unit}s`].includes(TAKEN_NAMES[one]));
  return side && of && amountDice.safeParse(dice).success ? [{ side, of, dice }] : [];
}

/** Not yet checked. */
function readThing(written: string): object[] {
  const [isThing, count = '', straight, curled, figures] = THING.exec(written) ?? [];
  if (!isThing) return [];
  const stated = (figures?.split(',') ?? []).map((pair) => {
    const [figure, ...words] = pair.trim().toLowerCase().split(/\s+/);
    const value = words.join(' ');
    return [figure, GEAR_USES.find((use) => use.toLowerCase() === value) ?? Number(value || NaN)] as const;
  });
  const name = straight?.replaceAll('""', '"') ?? curled;
  return [{ load: 0, value: 0, ...Object.fromEntries(stated), name, count: count.trim() || '1' }];
}

/** The reverse of `writeGiving`. Undefined unless every part of it can be read. */
export function readGiving(written: string): Giving | undefined {
  const parts = (written.match(PART) ?? []).flatMap((part) => part.trim() || []);
  const giving = givingOf(parts.flatMap(readTerm));
  const gear = givenGearSchema.safeParse(parts.flatMap(readThing)).data;
  if (!gear || termsOf(giving).length + gear.length < parts.length) return undefined;
  return gear.length > 0 ? { ...giving, gear } : giving;
}
