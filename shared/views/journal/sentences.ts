import { byId, listed } from '../../core';
import type { Character } from '../../model';
import { runsOf } from './rows';
import type { Line } from './telling';

export interface Sentence {
  text: string;
  secret: boolean;
}

/** With no subjects, the predicate is the whole sentence. */
interface Clause {
  subjects: string[];
  predicate: string;
  secret: boolean;
}

const PARTY = 'The party';
const PLURALS: Partial<Record<string, string>> = { is: 'are', has: 'have', rallies: 'rally' };

function clauseOf(
  { text, who, secret }: Pick<Line, 'text' | 'who' | 'secret'>,
  party: readonly Character[],
): Clause {
  const subject = [PARTY, ...who.flatMap((id) => byId(party, id)?.name ?? [])].find((name) =>
    text.startsWith(`${name} `),
  );
  return subject && !/[.!?]$/.test(text)
    ? { subjects: [subject], predicate: text.slice(subject.length + 1), secret }
    : { subjects: [], predicate: text, secret };
}

/** Characters of whom the same is said share a clause. */
function withSharedPredicates(clauses: Clause[]): Clause[] {
  const first = new Map<string, Clause>();
  return clauses.filter((clause) => {
    const [subject] = clause.subjects;
    if (subject === undefined || subject === PARTY) return true;
    const key = `${clause.secret} ${clause.predicate}`;
    const earlier = first.get(key);
    if (earlier && !earlier.subjects.includes(subject)) {
      earlier.subjects.push(subject);
      return false;
    }
    first.set(key, clause);
    return true;
  });
}

function agreeing({ subjects, predicate }: Clause): string {
  return subjects.length < 2
    ? predicate
    : predicate.replace(/^\S+/, (verb) => PLURALS[verb] ?? verb.replace(/s$/, ''));
}

/** "The party leaves Ashford and covers 24 mi. Kesh and Odo fall ill with Marsh fever." */
export function sentencesOf(lines: readonly Line[], party: readonly Character[]): Sentence[] {
  const clauses = withSharedPredicates(lines.map((line) => clauseOf(line, party)));
  const runs = runsOf(clauses, (clause) =>
    clause.subjects.length === 0 ? clause : `${clause.secret} ${listed(clause.subjects)}`,
  );
  return runs.map((run) => {
    const [{ subjects, secret }] = run;
    const text = `${listed(subjects)} ${listed(run.map(agreeing))}`
      .trim()
      .replace(/^./u, (c) => c.toUpperCase());
    return { text: /[.!?…。]["”’']?$/.test(text) ? text : `${text}.`, secret };
  });
}
