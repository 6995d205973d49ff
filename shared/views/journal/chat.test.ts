import { describe, expect, it } from 'vitest';
import { chatPieces } from './chat';

const SENTENCE = 'The party walks on through the rain. ';
const day = (number, sentences) => `## Day ${number}\n\n${SENTENCE.repeat(sentences).trim()}`;

describe('a recap for a chat program', () => {
  it('is one piece while it fits', () => {
    expect(chatPieces(`# Tale\n\n${day(1, 2)}\n`)).toEqual([`# Tale\n\n${day(1, 2)}`]);
    expect(chatPieces(' \n')).toEqual([]);
  });

  it('is cut between days', () => {
    const [first, second, third] = [1, 2, 3].map((number) => day(number, 20));
    expect(chatPieces([first, second, third].join('\n\n'))).toEqual([`${first}\n\n${second}`, third]);
  });

  it('is cut between the sentences of a day that is too long, and loses nothing', () => {
    const pieces = chatPieces(day(1, 150));
    expect(pieces.map((piece) => [piece.length < 2000, piece.endsWith('rain.')])).toEqual(
      Array.from({ length: 3 }, () => [true, true]),
    );
    expect(pieces.join(' ')).toBe(day(1, 150));
  });

  it('never cuts a character in half', () => {
    expect(chatPieces('🐺'.repeat(1500))).toEqual(['🐺'.repeat(999), '🐺'.repeat(501)]);
  });

  it('has no entities, and calls nobody', () => {
    expect(chatPieces('Salt & Sons <@1> @everyone')).toEqual(['Salt & Sons \\<@\u200B1\\> @\u200Beveryone']);
  });
});
