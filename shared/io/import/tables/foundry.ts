import { asDice } from '../../../core/dice';
import { asEntities, type Mention, oneLine, quote, type Range, stripMarkup } from '../../../core/text';
import { IMPORT_LIMITS, refusePast, Unreadable } from '../limits';
import { arrayOf, findObjects, type JsonObject, objectOf, parseJson, textOf } from '../text/json';
import { COLUMN_ROLES, type Problem } from '../types';
import { type Draft, type DraftRow, type Found, leftOut, linkTo, rangesByWeight } from './draft';

/** Opens the paragraph in which an export shows a row's links to Foundry. The flags hold the same links. */
export const LINKS_PARAGRAPH = '<p class="waybook-links">';

const isTable = (object: JsonObject): boolean => Array.isArray(object.results);
const isListOfTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length > 0 && value.every((entry) => typeof entry === 'string');

/** What a result's fields are used for. Its weight counts only where the table has no ranges. */
const FIELD_USES: [RegExp, string][] = [
  [/^(?:range[LH]?)$/, COLUMN_ROLES.roll],
  [/^(?:text|name|result|description)$/, COLUMN_ROLES.result],
  [/^(?:type|flags|collection|resultId|document(?:Uuid|Collection|Id))$/, COLUMN_ROLES.links],
];

export function readFoundry(json: unknown, fileName: string): Found {
  const found = findObjects(json, isTable);
  const tables = found.length === 0 && isListOfTexts(json) ? [{ results: json }] : found;
  if (tables.length === 0)
    throw new Unreadable('This JSON holds no Foundry roll table: nothing in it has a list of “results”.');
  const results = tables.flatMap((table) => arrayOf(table.results).map(objectOf));
  const isWeighed = !results.some(rangeOf);
  const columns = [...new Set(results.flatMap(Object.keys))].map((name) => ({
    name,
    usedFor:
      name === 'weight' && isWeighed
        ? COLUMN_ROLES.weight
        : (FIELD_USES.find(([field]) => field.test(name))?.[1] ?? null),
  }));
  return { drafts: tables.map((table) => foundryDraft(table, fileName)), account: { lines: [], columns } };
}

/** The tables quoted as JSON in a page's code fences, and the page with their lines emptied. */
export function takeFencedTables(page: string, fileName: string): { drafts: Draft[]; rest: string } {
  const fenced = page.split(/^(?=```)/m, IMPORT_LIMITS.lines + 1);
  refusePast('lines', fenced.length, 'lines');
  const parts = fenced.map((part) => {
    const parsed = /^```\w*\s+[[{]/.test(part) ? parseJson(part.replace(/^```\w*/, '')) : undefined;
    const tables = parsed && 'value' in parsed ? findObjects(parsed.value, isTable) : [];
    return { tables, text: tables.length > 0 ? part.replace(/.+/g, '') : part };
  });
  const drafts = parts.flatMap(({ tables }) => tables.map((table) => foundryDraft(table, fileName)));
  return { drafts, rest: drafts.length > 0 ? parts.map(({ text }) => text).join('') : page };
}

const flagsOf = (object: JsonObject, module: string): JsonObject => objectOf(objectOf(object.flags)[module]);

function foundryDraft(table: JsonObject, fileName: string): Draft {
  const problems: Problem[] = [];
  const formula = textOf(table.formula).trim();
  const die = asDice(formula.replaceAll('floor', ''));
  if (formula && !die) {
    problems.push({
      kind: 'guess',
      message: `The formula ${quote(formula)} is not plain dice, so the die is taken from the rows.`,
    });
  }
  // Importers' files list bare texts. In a table of Foundry's own, they would be the ids of results kept elsewhere.
  const results =
    !table._id && isListOfTexts(table.results)
      ? table.results.map((text): JsonObject => ({ text }))
      : arrayOf(table.results).map(objectOf);
  const written = results.map(rangeOf);
  const ranges = written.some(Boolean)
    ? written
    : rangesByWeight(
        results.map(({ weight }) => Math.min(Math.max(0, Number(textOf(weight))) || 1, IMPORT_LIMITS.face)),
      );
  const rows = results.flatMap((result, at) => {
    const [range, content] = [ranges[at], contentOf(result)];
    if (range) return [{ ...range, ...content }];
    problems.push(
      leftOut(`Result ${at + 1}`, stripMarkup(content.source), ': its range is missing or unreadable'),
    );
    return [];
  });
  const name = flagsOf(table, 'waybook').plainName ? textOf(table.name) : stripMarkup(textOf(table.name));
  const source = textOf(flagsOf(table, 'core').sourceId ?? objectOf(table._stats).compendiumSource);
  return {
    name: oneLine(name) || fileName,
    die,
    rows,
    aliases: [textOf(table._id), source.split('.').at(-1) ?? ''],
    problems,
  };
}

function rangeOf(result: JsonObject): Range | undefined {
  const ends = Array.isArray(result.range) ? arrayOf(result.range) : [result.rangeL, result.rangeH];
  const [min = NaN, max = min] = ends.map((end) => Number(textOf(end) || NaN));
  return [min, max].every((end) => Number.isInteger(end) && Math.abs(end) <= IMPORT_LIMITS.face)
    ? { min, max }
    : undefined;
}

function contentOf(result: JsonObject): Omit<DraftRow, 'min' | 'max'> {
  const [name = '', description = ''] = [result.name ?? result.result, result.description].map((field) =>
    textOf(field).trim(),
  );
  const parts = stripMarkup(description) === stripMarkup(name) ? [description] : [name, description];
  const wording =
    textOf(result.text) ||
    parts
      .filter((part) => stripMarkup(part))
      .map((part) => part.replace(/^<p>/, ''))
      .join(' — ');
  const own = flagsOf(result, 'waybook');
  if (typeof own.quiet === 'boolean') {
    return {
      source: wording.split(LINKS_PARAGRAPH)[0] ?? '',
      quiet: own.quiet,
      links: arrayOf(own.links).map(textOf).map(linkTo),
      giving: textOf(own.giving),
    };
  }
  const extras = flagsOf(result, 'better-rolltables');
  const quantity = textOf(
    extras['brt-result-custom-quantity'] ?? objectOf(extras['brt-result-formula']).formula,
  ).trim();
  const link = linkOf(result, stripMarkup(textOf(result.text) || name));
  return {
    source: asDice(quantity) && quantity !== '1' ? `${wording} (${asEntities(quantity)})` : wording,
    links: link && [link],
  };
}

/** A result that stands for a document is a link if that document is a table. */
function linkOf(result: JsonObject, label: string): Mention | undefined {
  const uuid = textOf(result.documentUuid);
  const collection = textOf(result.documentCollection ?? result.collection);
  const id = textOf(result.documentId ?? result.resultId) || (uuid.split('.').at(-1) ?? '');
  if (result.type === 0 || result.type === 'text' || !(uuid || collection)) return undefined;
  // A compendium's name is all that tells what kind of document it holds.
  const certain = uuid.includes('RollTable.') || /^RollTable$|tables?$/i.test(collection);
  return { targets: certain ? [id, label] : [id], label: label || id, certain };
}
