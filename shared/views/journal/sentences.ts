import { THE_PARTY } from '../../wording';
import type { Line } from './telling';

export interface Sentence {
  text: string;
  secret: boolean;
}

type Clause = Pick<Line, 'party' | 'secret'> & { words: string };

/** Says once what is said of several, or several times. Nobody's own story is put out of order by it. */
function clausesOf(lines: readonly Line[]): Clause[] {
  const groups: { line: Line; names: string[] }[] = [];
  const [placeOfLike, placeOfName] = [new Map<string, number>(), new Map<string, number>()];
  for (const line of lines) {
    const { scene, secret, counts, party, name = '' } = line;
    const key = JSON.stringify([scene, secret, line.say(counts ? [name] : [])]);
    let place = placeOfLike.get(key) ?? -1;
    // What the party does again after something else is news: it may have gone in, come out and gone in.
    const isRepeat = party ? counts || name !== '' : groups[place]?.names.includes(name);
    if (place < 0 || (!isRepeat && place < (placeOfName.get(name) ?? 0)))
      place = groups.push({ line, names: [] }) - 1;
    groups[place]?.names.push(name);
    placeOfLike.set(key, place);
    placeOfName.set(name, Math.max(place, placeOfName.get(name) ?? 0));
  }
  return groups.map(({ line, names }) => {
    const times = names.length === 2 ? ' twice' : ` ${names.length} times`;
    return { ...line, words: line.say(names) + (line.counts && names.length > 1 ? times : '') };
  });
}

const STOPS = ['.', '!', '?', '…', '。', '”', '"'];

/** "The party leaves Ashford and covers 24 mi. Kesh and Odo fall ill with Marsh fever." */
export function sentencesOf(lines: readonly Line[], group = THE_PARTY): Sentence[] {
  const sentences: Clause[] = [];
  for (const clause of clausesOf(lines)) {
    const last = sentences.at(-1);
    const followsParty = last?.party !== undefined && last.secret === clause.secret;
    if (followsParty && last.party === 'short' && clause.party === 'short')
      Object.assign(last, { words: `${last.words} and ${clause.words}`, party: 'long' });
    else
      sentences.push({
        ...clause,
        words: clause.party ? `${followsParty ? 'It' : group} ${clause.words}` : clause.words,
      });
  }
  return sentences.map(({ words, secret }) => ({
    text: words.charAt(0).toUpperCase() + words.slice(1) + (STOPS.includes(words.slice(-1)) ? '' : '.'),
    secret,
  }));
}
