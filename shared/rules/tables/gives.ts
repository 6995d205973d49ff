import { findDice, knownDice } from '../../core/dice';
import { type Row, STOCKS, TAKEN, type Taken } from '../../model';

export type Giving = Pick<Row, 'gives' | 'takes' | 'gear'>;

interface Term {
  side: 'gives' | 'takes';
  of: Taken;
  dice: string;
}

export const TAKEN_NAMES: Record<Taken, string> = {
  rations: 'rations',
  water: 'water',
  medicine: 'medicine',
  purse: 'coins',
  hours: 'hours',
};

/** What a row gives and then what it takes, in the order in which they claim the dice of its text. */
export function termsOf({ gives = {}, takes = {} }: Giving): Term[] {
  const terms: Term[] = [];
  for (const of of STOCKS) if (gives[of]) terms.push({ side: 'gives', of, dice: gives[of] });
  for (const of of TAKEN) if (takes[of]) terms.push({ side: 'takes', of, dice: takes[of] });
  return terms;
}

export function givingOf(terms: readonly Term[]): Giving {
  const giving: Giving = {};
  for (const { side, of, dice } of terms) giving[side] = { ...giving[side], [of]: dice };
  return giving;
}

/** "takes 1d4+1 hours", as the editor shows it and an export writes it. */
export function termInWords({ side, of, dice }: Term): string {
  return `${side} ${dice} ${dice === '1' ? TAKEN_NAMES[of].replace(/s$/, '') : TAKEN_NAMES[of]}`;
}

/** An amount that shared the dice of the old text goes on sharing them when the GM changes those dice. */
export function givingAfterEdit(row: Row, text: string): Giving {
  const [before = [], after = []] = [row.text, text].map((one) => findDice(one).map(({ dice }) => dice.text));
  function followed(dice: string): string {
    const shared = knownDice(dice).text;
    const isKept = after.includes(shared) || after.length !== before.length;
    return isKept ? dice : (after[before.indexOf(shared)] ?? dice);
  }
  const gear = row.gear?.map((item) => ({ ...item, count: followed(item.count) }));
  return {
    ...givingOf(termsOf(row).map((term) => ({ ...term, dice: followed(term.dice) }))),
    ...(gear && { gear }),
  };
}
