import { describe, expect, test } from 'vitest';
import { HOUR, timeOn } from '../../core';
import { gatherPack, offerOf, type Pack, packKey, readPackFile, writePackFile } from '../../io/file';
import type { Command } from '../../play';
import { Game, newGame, walker } from '../../testing';
import { stop } from '../../testing/route';
import { wolves } from '../../testing/secrets';
import { cardOfCreature, cardOfEntry, recapOf } from '../../views/journal';
import { projectForPlayers } from '../../views/player';
import { nameIn, peopleAt } from '.';

const BREN = {
  id: 'bren',
  name: 'Bren',
  line: 'The ferryman.',
  secret: 'A spy',
  attitude: 'hostile',
} as const;
const DAY: Command = { type: 'advance', hours: 24, activity: 'travel', montage: true };

/** Eelgate is reached at 16:00 on day 1, and left the next morning by the Long Road. */
function onTheRoad(): Game {
  const legs = [
    { name: 'The Fens', miles: 25, to: stop('Eelgate') },
    { name: 'The Long Road', miles: 200 },
  ];
  return newGame({ party: [walker('Ash'), walker('Bo')], legs });
}

const bren = ({ campaign }: Game) => campaign.world.people[0]!;
const met = (game: Game) => projectForPlayers(game.campaign, game.journal).met;

describe('meeting', () => {
  test.each([
    [timeOn(1, 12), { placeId: null, where: 'The Fens' }],
    [timeOn(1, 20), { placeId: 'place1', where: 'Eelgate' }],
    [timeOn(2, 12), { placeId: null, where: 'The Long Road' }],
  ])('a card made later remembers where the party was at %i', (at, where) => {
    const game = onTheRoad();
    game.play(DAY, DAY, { type: 'addPerson', ...BREN, metAt: at });
    expect(bren(game)).toMatchObject({ placeId: where.placeId, met: { at, ...where } });
  });

  test('someone who is at another place is heard of, and not met here', () => {
    const game = onTheRoad();
    const [entry] = game.play({ type: 'addPerson', ...BREN, placeId: 'place1', metAt: 8 * HOUR });
    expect(entry?.text).toBe('The party hears of Bren (The ferryman)');
    expect([met(game).length, peopleAt(game.campaign, 'home').gone]).toEqual([1, []]);
  });

  test('someone who was only heard of is met later, once', () => {
    const game = onTheRoad();
    const meet = { type: 'meetPerson', id: 'bren' } as const;
    game.play({ type: 'addPerson', ...BREN, placeId: 'place1', metAt: 8 * HOUR });
    expect(game.play(meet)).toEqual([]);
    game.play({ type: 'moveTo', placeId: 'place1' });
    expect(game.play(meet, meet).map(({ text }) => text)).toEqual(['The party meets Bren (The ferryman)']);
    expect([bren(game).met?.placeId, met(game).length]).toEqual(['place1', 1]);
  });

  test('the players learn the name and the line on meeting, and nothing else', () => {
    const game = onTheRoad();
    game.play({ type: 'addPerson', ...BREN, placeId: 'home', faction: 'Smugglers' });
    expect(met(game)).toEqual([]);
    game.play({ type: 'meetPerson', id: 'bren' }, { type: 'meetPerson', id: 'bren' });
    expect(met(game)).toEqual([{ name: 'Bren', line: 'The ferryman.' }]);
    const recap = recapOf(game.campaign, game.journal, { of: 'journey', number: 1, label: '' }, 'players');
    expect(recap.days[0]?.story.map(({ text }) => text)).toEqual(['The party meets Bren (The ferryman).']);
    expect(JSON.stringify([game.journal, projectForPlayers(game.campaign, game.journal)])).not.toMatch(
      /spy|hostile|Smugglers/,
    );
    game.play({ type: 'meetPerson', id: 'bren', isMet: false });
    expect([met(game), bren(game).met]).toEqual([[], undefined]);
  });

  test('one group’s meeting is the other’s only once they join', () => {
    const game = onTheRoad();
    game.play({ type: 'split', who: ['Bo'] });
    const otherId = game.whole.groups[1]!.id;
    game.play({ type: 'addPerson', ...BREN, metAt: 8 * HOUR, groupId: otherId });
    expect(met(game)).toEqual([]);
    game.play({ type: 'join', otherId });
    expect(met(game)).toHaveLength(1);
  });

  test('a place knows who is there, and who was met there and has gone', () => {
    const game = onTheRoad();
    game.play(
      { type: 'addPerson', ...BREN, metAt: 8 * HOUR },
      { type: 'addPerson', id: 'ida', placeId: 'home' },
      { type: 'editPerson', id: 'bren', changes: { placeId: 'place1' } },
    );
    expect(peopleAt(game.campaign, 'home')).toMatchObject({ here: [{ id: 'ida' }], gone: [{ id: 'bren' }] });
  });

  test('a card follows a merge, and outlasts its place', () => {
    const game = onTheRoad();
    game.play(DAY, { type: 'addPerson', ...BREN, metAt: timeOn(1, 20) }, DAY);
    game.play({ type: 'addPlace', id: 'ford' }, { type: 'addPerson', id: 'ida', placeId: 'ford' });
    game.play({ type: 'mergePlaces', id: 'ford', intoId: 'home' });
    expect(game.campaign.world.people[1]?.placeId).toBe('home');
    game.play({ type: 'montage' }, { type: 'removePlace', id: 'place1' });
    expect(bren(game)).toMatchObject({ ...BREN, placeId: null, met: { placeId: null, where: 'Eelgate' } });
  });
});

describe('a guest', () => {
  test('brings no food, money or tent, even before the party has set out', () => {
    const game = onTheRoad();
    const { rations, purse, gear } = game.campaign.supplies;
    game.play({ type: 'addPerson', ...BREN }, { type: 'joinAsGuest', id: 'bren' });
    expect(game.campaign.supplies).toMatchObject({ rations, purse, gear });
  });

  test('leaves and comes back as the same person, with their own things', () => {
    const game = onTheRoad();
    game.play({ type: 'addPerson', ...BREN, placeId: 'home' }, { type: 'joinAsGuest', id: 'bren' });
    const id = bren(game).characterId!;
    const pole = { id: 'pole', name: 'Pole', count: 1, load: 1, value: 0 };
    expect(game.refusalOf({ type: 'joinAsGuest', id: 'bren' })?.message).toContain('already');
    game.play(
      { type: 'editCharacter', id, changes: { name: 'Old Bren', defence: 17 } },
      { type: 'editGear', who: id, edit: { verb: 'add', items: [pole] } },
      { type: 'advance', hours: 9, activity: 'travel', montage: true },
      { type: 'removeCharacter', id },
    );
    expect(bren(game)).toMatchObject({ name: 'Old Bren', placeId: 'place1' });
    const { waterskins } = game.campaign.supplies;
    game.play(
      { type: 'joinAsGuest', id: 'bren' },
      { type: 'editPerson', id: 'bren', changes: { name: 'B' } },
    );
    expect(game.who(id)).toMatchObject({ name: 'B', role: 'guest', defence: 17 });
    expect(game.campaign.supplies.gear.filter(({ name }) => name === 'Pole')).toMatchObject([
      { ownerId: id },
    ]);
    expect([game.campaign.world.people.length, game.campaign.supplies.waterskins]).toEqual([1, waterskins]);
  });

  test('in one group does not trouble a copy of another that stands alone', () => {
    const game = onTheRoad();
    game.play({ type: 'addPerson', ...BREN }, { type: 'joinAsGuest', id: 'bren' });
    game.play({ type: 'split', who: [bren(game).characterId!] });
    expect(new Game({ ...game.campaign }).refusalOf(DAY)).toBeUndefined();
  });

  test('who dies does not come back', () => {
    const game = onTheRoad();
    game.play({ type: 'addPerson', ...BREN }, { type: 'joinAsGuest', id: 'bren' });
    const id = bren(game).characterId!;
    game.play({ type: 'kill', who: id }, { type: 'removeCharacter', id });
    expect(game.refusalOf({ type: 'joinAsGuest', id: 'bren' })?.message).toBe('Bren is dead.');
  });

  test('who was a foe changes sides with their figures and wounds', () => {
    const game = onTheRoad();
    game.play({ type: 'startFight', bands: wolves(2, { maxHealth: 20, defence: 14 }) });
    const foe = game.campaign.scene.foes[0]!;
    game.play(
      { type: 'damage', who: [foe.id], amount: '6' },
      { type: 'addPerson', ...cardOfCreature(foe), ...BREN, foeId: foe.id, metAt: 8 * HOUR },
    );
    expect(game.campaign.scene.foes.map(({ name }) => name)).toEqual(['Bren', 'Wolf 2']);
    game.play({ type: 'joinAsGuest', id: 'bren' });
    expect(game.campaign.party.at(-1)).toMatchObject({ name: 'Bren', health: 14, defence: 14 });
    expect(game.campaign.scene.foes).toHaveLength(1);
  });
});

describe('a pack', () => {
  function add(game: Game, pack: Pack): void {
    const commands = offerOf(game.campaign, pack).commands(() => 'theirs');
    game.play({ type: 'batch', label: 'Add', commands });
  }
  const packOf = (game: Game, ...keys: string[]) =>
    readPackFile(writePackFile(gatherPack(game.campaign, keys))) as Pack;

  test('carries the cards of its places, and nothing of play', () => {
    const [theirs, mine] = [onTheRoad(), newGame()];
    theirs.play(
      { type: 'addPerson', ...BREN, placeId: 'place1', metAt: 8 * HOUR },
      { type: 'addPerson', id: 'ida', placeId: 'place2' },
    );
    const pack = packOf(theirs, packKey('places', 'place1'));
    add(mine, pack);
    const { id: _id, ...card } = BREN;
    const eelgate = mine.campaign.world.places.find(({ name }) => name === 'Eelgate');
    expect(mine.campaign.world.people).toMatchObject([{ ...card, placeId: eelgate?.id }]);
    expect([bren(mine).met, met(mine)]).toEqual([undefined, []]);
    expect(offerOf(mine.campaign, pack).items.map(({ status }) => status)).toEqual(['same', 'same']);

    const { id } = bren(mine);
    mine.play({ type: 'editPerson', id, changes: { placeId: 'home' } }, { type: 'meetPerson', id });
    theirs.play({ type: 'editPerson', id: 'bren', changes: { secret: 'A prince' } });
    add(mine, packOf(theirs, packKey('people', 'bren')));
    expect(mine.campaign.world.people).toMatchObject([{ secret: 'A prince', met: { where: 'Home' } }]);
  });

  test('keeps apart two of one name in different places', () => {
    const [theirs, mine] = [onTheRoad(), newGame()];
    theirs.play({ type: 'addPerson', id: 'a', name: 'Innkeeper', placeId: 'place1' });
    mine.play({ type: 'addPerson', id: 'a', name: 'Innkeeper', placeId: 'home' });
    add(mine, packOf(theirs, packKey('places', 'place1')));
    expect(mine.campaign.world.people.map(({ name }) => name)).toEqual(['Innkeeper', 'Innkeeper']);
  });
});

test.each([
  ['At Eelgate they hired Old Bren, who limps.', 'Old Bren'],
  ['**Ida** sells eels to Bren.', 'Ida'],
  ['Ash stole Bren’s pole.', 'Bren'],
  ['A pedlar. He hums.', undefined],
])('the name offered for “%s” is %s', (text, name) => {
  expect(nameIn(text, ['Eelgate', 'Ash'])).toBe(name);
});

test('a note fills in a card with its name, its words and where it was written', () => {
  const game = onTheRoad();
  const [note] = game.play({ type: 'note', text: 'They wronged Ida at Home.' });
  game.play(DAY, DAY);
  expect(cardOfEntry(game.campaign, note!)).toEqual({ name: 'Ida', notes: note!.text, placeId: 'home' });
});
