import { oneLine } from '../../../../core/text';
import type { Hex } from '../../../../model';
import type { Line } from '../../layout/grid';

interface Spot extends Hex {
  level: number;
}

export type Statement =
  | { kind: 'hex'; at: Spot; types: string[]; name: string; otherLabels: string[] }
  | { kind: 'path'; through: Spot[]; type: string; name: string }
  | { kind: 'include' | 'option' | 'other'; rest: string }
  /** How things are drawn. */
  | { kind: 'style' }
  | { kind: 'comment' };

const SPOT = String.raw`(-?\d{2,5})\.(-?\d{2,5})(?:\.(\d{2,5}))?|(-?\d\d)(-?\d\d)(\d\d)?`;
const SPOTS = new RegExp(String.raw`(?:${SPOT})(?:-(?=.)|$)`, 'gy');
const LABEL = /(?:\b([a-z]{1,20})=)?["“]([^"“”]*)["”](?:\s*\d+\b(?!%))?((?:\s*[a-z]{1,20}\([^()]*\))*)/g;
const BLOCK = /^[\s>]*(?:`{3,}|~{3,})\s*text-mapper\s*$/;
const FENCE = /^[\s>]*(?:`{3,}|~{3,})\s*$/;

function spotsIn(text: string): Spot[] | undefined {
  const found = [...text.matchAll(SPOTS)];
  const last = found.at(-1);
  if (!last || last.index + last[0].length < text.length) return undefined;
  return found.map(([, a, b, c, col = a, row = b, level = c]) => ({
    // Adding 0 turns "-00" into the zero that JSON keeps.
    col: Number(col) + 0,
    row: Number(row) + 0,
    level: Number(level ?? 0),
  }));
}

/** In Obsidian a label may be "note|text". */
const shown = (label = ''): string => oneLine(label.slice(label.lastIndexOf('|') + 1));

/** Undefined for a line that is not Text Mapper's. */
export function statementOf(line: string): Statement | undefined {
  const text = line.trim();
  if (text === '' || text.startsWith('#')) return { kind: 'comment' };
  const [first = ''] = text.split(/\s/, 1);
  const rest = text.slice(first.length).trim();
  const [at, ...further] = spotsIn(first) ?? [];
  if (at) {
    const labels = [...rest.matchAll(LABEL)].filter(([, , label]) => shown(label));
    const types = rest.replace(LABEL, ' ').split(/\s+/).filter(Boolean);
    const named =
      labels.find(([, tag]) => tag === 'name') ?? labels.find(([, tag, , moved]) => !tag && !moved);
    const name = shown(named?.[2]);
    if (further.length > 0)
      return types[0] ? { kind: 'path', through: [at, ...further], type: types[0], name } : undefined;
    if (types.some((type) => /["“”]/.test(type))) return undefined;
    const otherLabels = labels.filter((label) => label !== named).map(([, , label]) => shown(label));
    return { kind: 'hex', at, types, name, otherLabels };
  }
  if (first === 'include' || first === 'option' || first === 'other') return { kind: first, rest };
  const isStyle = /^(?:<.*>$|(?:text|glow|label|license|url)\s|\S+\s+(?:attributes|lib|xml|path)\s)/.test(
    text,
  );
  return isStyle ? { kind: 'style' } : undefined;
}

/** The maps in a text: each `text-mapper` block of a note, or else the whole text. */
export function mapsIn(text: string): { maps: Line[][]; isInBlock: boolean } {
  const lines = text.split(/\r\n?|\n/).map((each, at) => ({ line: at + 1, text: each }));
  const maps: Line[][] = [];
  let block: Line[] | undefined;
  for (const { line, text: each } of lines) {
    if (BLOCK.test(each)) maps.push((block = []));
    else if (FENCE.test(each)) block = undefined;
    else block?.push({ line, text: each.replace(/^[\s>]+/, '') });
  }
  const isInBlock = maps.length > 0;
  return { maps: isInBlock ? maps : [lines.filter((each) => !FENCE.test(each.text))], isInBlock };
}
