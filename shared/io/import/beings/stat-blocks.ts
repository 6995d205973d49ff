import { isRecord } from '../../../core';
import { linesOf, Unreadable } from '../limits';
import { findObjects, type JsonObject, parseJson, textOf } from '../text/json';
import { parseYaml } from '../text/yaml';
import type { Problem } from '../types';
import { quoteSome, type Source, type Written } from './source';
import { improvedInitiativeCells, noteCells, srdCells } from './stat-block-cells';

const isImprovedInitiative = (object: JsonObject): boolean =>
  'Name' in object && ('HP' in object || 'Abilities' in object);
const isSrd = (object: JsonObject): boolean =>
  'name' in object && ('hit_points' in object || 'armor_class' in object);
const isBlock = (object: JsonObject): boolean => isImprovedInitiative(object) || isSrd(object);
const nameOf = (object: JsonObject): string => textOf(object.name ?? object.Name);

/** The stat blocks in 5e SRD or Improved Initiative JSON. */
export function readStatBlocks(json: unknown): Source {
  const records = findObjects(
    unpackBackup(json),
    (object) => isBlock(object) || (nameOf(object) !== '' && findObjects(object, isBlock).length === 0),
  );
  const entries = records.filter(isBlock).map((block, at) => ({
    place: `Entry ${at + 1}`,
    cells: isSrd(block) ? srdCells(block) : improvedInitiativeCells(block),
    lines: [],
  }));
  if (entries.length === 0)
    throw new Unreadable('This JSON holds no 5e SRD or Improved Initiative stat block.');
  const others = records.filter((record) => !isBlock(record)).map(nameOf);
  const message = `${quoteSome(others)}: left out, for lack of hit points or other statistics.`;
  const problems: Problem[] = others.length > 0 ? [{ kind: 'row', message }] : [];
  return { entries, problems, shown: [], headers: [], strays: [] };
}

/** A backup stores each record as JSON within a string. Its saved fights only repeat the library's creatures. */
function unpackBackup(json: unknown): unknown {
  if (!isRecord(json) || isBlock(json)) return json;
  return Object.entries(json)
    .filter(([key]) => !/Encounter/.test(key))
    .map(([, value]) => {
      const inner = typeof value === 'string' && value.startsWith('{') ? parseJson(value) : { value };
      return 'value' in inner ? inner.value : undefined;
    });
}

/** The first and last lines of each `statblock` fence, and of front matter that says `statblock: true`. */
function blocksIn(lines: readonly string[]): [from: number, to: number][] {
  const blocks: [number, number][] = [];
  let from = lines[0] === '---' ? 0 : undefined;
  lines.forEach((line, at) => {
    if (from === undefined) {
      if (/^\s*(?:```|~~~)+ ?statblock\s*$/i.test(line)) from = at;
    } else if (at > from && (lines[from] === '---' ? line === '---' : /^\s*(?:```|~~~)/.test(line))) {
      const isStatBlock =
        lines[from] !== '---' || lines.slice(from, at).some((own) => /^statblock: *true/.test(own));
      if (isStatBlock) blocks.push([from, at]);
      from = undefined;
    }
  });
  return from === undefined || lines[from] === '---' ? blocks : [...blocks, [from, lines.length]];
}

/** An Obsidian note for the Fantasy Statblocks plugin, or undefined if the text is not one. */
export function readStatBlockNote(text: string): Source | undefined {
  const shown = linesOf(text);
  const entries = blocksIn(shown).map(([from, to]): Written => {
    const block = parseYaml(shown.slice(from + 1, to).join('\n'), `The stat block on line ${from + 1}`);
    return {
      place: `Line ${from + 1}`,
      cells: isRecord(block) ? noteCells(block) : [],
      lines: Array.from({ length: to - from + 1 }, (_, at) => from + at + 1),
    };
  });
  if (entries.length === 0) return undefined;
  const used = new Set(entries.flatMap(({ lines }) => lines));
  const strays = shown.flatMap((words, at) => (used.has(at + 1) ? [] : { line: at + 1, text: words }));
  return { entries, problems: [], shown, headers: [], strays };
}
