import { findDice } from '../../../core/dice';
import { fold, phrases } from '../../../core/text';

/** What column headers are called, in the languages that tables are most often shared in. */
const HEADERS = {
  roll: phrases(
    `roll, rolls, range, ranges, die, dice, die roll, dice roll, roll range, dice range, roll result, die result, dice result,
    percentile, % roll, wurf, würfel, jet, dé, dés, tirada, dado, dados, tiro, rolagem, worp, rzut, бросок, кость, кубик,
    出目, ダイス, 骰子, 点数, 주사위`,
  ),
  weight: phrases(
    `weight, weights, weighting, chance, chances, %, percent, percentage, probability, prob, odds, frequency, freq, likelihood,
    gewicht, gewichtung, wahrscheinlichkeit, poids, probabilité, peso, probabilidad, waga, вес, шанс, 重み, 確率, 权重`,
  ),
  index: phrases('#, id, no, nr, n, index, row, line, key'),
  result: phrases(
    `result, results, encounter, encounters, event, events, entry, text, plain text, name, item, outcome, monster, monsters,
    creature, creatures, what, title, value, ergebnis, begegnung, ereignis, résultat, rencontre, événement, nom, resultado,
    encuentro, encontro, evento, nombre, risultato, incontro, ontmoeting, wynik, spotkanie, результат, встреча, событие, 結果,
    遭遇, 结果`,
  ),
  detail: phrases(
    `effect, effects, description, desc, detail, details, note, notes, comment, comments, remarks, source, book, page, pg, ref,
    reference, number, appearing, count, quantity, qty, amount, cr, challenge, xp, hp, hd, ac, dc, level, lvl, cost, price,
    damage, duration, rarity, size, type, year, beschreibung, anzahl, notizen, effet, descripción, efecto, notas, cantidad,
    descrizione, описание, эффект, количество, 説明, 効果`,
  ),
  group: phrases(
    `table, table name, region, terrain, biome, environment, habitat, area, zone, location, group, season, time, tabelle,
    gebiet, gelände, zona, terreno, tabla, регион, местность, таблица, 地域, 地形`,
  ),
  setting: phrases(
    `day, daytime, night, nighttime, dawn, dusk, morning, evening, spring, summer, autumn, fall, winter, arctic, coast, coastal,
    desert, forest, woods, grassland, plains, hill, hills, jungle, marsh, swamp, mountain, mountains, river, road, sea, tundra,
    underground, urban, city, town, tag, nacht, jour, nuit, día, noche, день, ночь, 昼, 夜`,
  ),
  quiet: phrases('quiet'),
  giving: phrases('gives or takes'),
  links: phrases('rolls on, roll on, subtable, sub table'),
  min: phrases('min, minimum, from, low, lo, lower, lowest, start, von, de, desde, da, od, от, мин'),
  max: phrases('max, maximum, to, high, hi, upper, highest, end, bis, à, hasta, do, до, макс'),
};
export type HeaderKind = keyof typeof HEADERS;

/** Whether the header is just this, apart from a remark in brackets. */
export function isCalled(kind: HeaderKind, header: string): boolean {
  return header.length < 100 && HEADERS[kind].has(fold(header.replace(/(?<=.)\([^()]*\)/g, '')));
}

export function headerWords(header: string): string[] {
  return header
    .slice(0, 100)
    .split(/[^\p{L}\p{M}\p{N}%#]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .filter(Boolean);
}

export function mentions(kind: HeaderKind, header: string): boolean {
  return headerWords(header).some((word) => HEADERS[kind].has(fold(word)));
}

export function isKnownHeader(header: string): boolean {
  const word = header.length < 100 ? fold(header) : '';
  return Object.values(HEADERS).some((known) => known.has(word));
}

const NO_ENCOUNTER = phrases(
  `no encounter, no encounters, no random encounter, no event, no events, keine begegnung, kein ereignis, pas de rencontre,
  aucune rencontre, sin encuentro, sin encuentros, ningún encuentro, nessun incontro, sem encontro, nenhum encontro,
  geen ontmoeting, brak spotkania, inget möte, нет встречи, без встреч, нет столкновения, 遭遇なし, 无遭遇, 조우 없음`,
);
const NOTHING = phrases(
  `nothing, none, nil, n/a, no result, no effect, nothing happens, nothing of note, nothing of interest, nothing unusual,
  nothing special, nothing at all, nothing today, quiet, all quiet, all is quiet, all clear, uneventful, uneventful day,
  uneventful travel, quiet day, quiet night, rien, rien à signaler, rien ne se passe, nichts, nichts passiert, keine, nada,
  no pasa nada, nada acontece, niente, nulla, niets, nic, inget, ingenting, ei mitään, ничего, ничего не происходит, нічого,
  τίποτα, なし, 何もなし, 何も起こらない, 何もない, 无, 無, 无事发生, 없음, لا شيء, כלום`,
);

/** A dash or nothing at all, as tables mark a cell with no entry. */
export function isBlank(cell: string): boolean {
  return /^(?:[\p{Pd}−.·]{0,3}|n\/a)$/iu.test(cell);
}

/** Errs toward "not quiet": a needless stop costs less than a missed encounter. */
export function soundsQuiet(text: string): boolean {
  if (isBlank(text)) return text !== '';
  if (text.length > 200) return false;
  if (NOTHING.has(fold(text))) return true;
  const opening = fold(text.split(/[.,;:(\n—–]| - /).find((part) => part.trim()) ?? '');
  return NO_ENCOUNTER.has(opening) && !/\b(?:but|unless|roll)\b/i.test(text) && findDice(text).length === 0;
}

const YES = phrases('yes, y, true, x, 1, ja, oui, sí, да');

export function isYes(cell: string): boolean {
  return YES.has(fold(cell)) || /^[✓✔☑●]/.test(cell);
}

export const isTotal = (label: string): boolean =>
  /^(?:(?:grand )?totals?|sum|summe|gesamt|итого):?$/i.test(label);
