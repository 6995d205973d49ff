import { campaignOf } from '../world';
import fc from 'fast-check';
import { freeze, produce } from 'immer';
import { describe, expect, test, vi } from 'vitest';
import { COUNTRIES } from '../content/countries';
import { patch } from '../core';
import { campaignSchema, entrySchema } from '../model';
import { blankProfile } from '../rules/party';
import { currentEndurance, rulesetOf } from '../rules/rulesets';
import { firstSample, Game, newGame, walker } from '../testing';
import { answerFor, evenings } from '../testing/random-play';
import { consequenceInWords, entryText, eventOf, resultsOf } from '../wording';
import { apply } from './apply';
import * as clock from './clock';
import { brokenInvariants } from './invariants';

/** Plays random evenings, and shows `check` every step that was not refused. */
function forEveryStep(check, numRuns = 25) {
  let steps = 0;
  fc.assert(
    fc.property(evenings, ({ start, moves }) => {
      let campaign = start();
      for (const move of moves) {
        const command = move(campaign);
        const result = apply(campaign, command);
        if ('refusal' in result) {
          // Every move is well formed, so none is "invalid". A "fault" is an impossible campaign that the rules made.
          expect(['invalid', 'fault'], `${command.type}: ${result.refusal.message}`).not.toContain(
            result.refusal.code,
          );
          continue;
        }
        check(campaign, result, command);
        campaign = result.campaign;
        steps++;
      }
    }),
    { seed: 2026, numRuns, endOnFailure: true },
  );
  expect(steps).toBeGreaterThan(numRuns * 25);
}

describe('over random play', () => {
  test('undo restores exactly, redo repeats exactly, and the input is left alone', () => {
    forEveryStep((before, { campaign, undo, redo }, command) => {
      const stored = JSON.parse(JSON.stringify({ undo, redo }));
      expect(patch(structuredClone(campaign), stored.undo)).toEqual(before);
      expect(patch(structuredClone(before), stored.redo)).toEqual(campaign);
      // A frozen copy through JSON gives the same step: nothing is kept outside the campaign, or written to it.
      expect(apply(freeze(JSON.parse(JSON.stringify(before)), true), command).campaign).toEqual(campaign);
    }, 6);
  });

  test('no value is negative, NaN or over-full, and the dead do not roll', () => {
    forEveryStep((before, { campaign, entries }) => {
      expect(campaignSchema.safeParse(campaign).error).toBeUndefined();
      expect(brokenInvariants(campaign)).toEqual([]);
      for (const { characterId } of campaign.world.people)
        expect([undefined, ...campaign.party.map(({ id }) => id)]).toContain(characterId);
      for (const { supplies } of campaign.groups)
        expect(supplies.water).toBeLessThanOrEqual(supplies.waterskins);
      for (const character of campaign.party) {
        const { hunger, thirst, cold } = character.enduranceLost;
        expect(currentEndurance(character) + hunger + thirst + cold).toBe(character.sheet.scores.endurance);
        expect(character.willpower).toBeLessThanOrEqual(rulesetOf(campaign).fullWillpower(character.sheet));
      }
      const dead = new Set(before.party.filter(({ death }) => death).map(({ id }) => id));
      for (const entry of entries) {
        expect(entrySchema.safeParse(entry).error).toBeUndefined();
        if (entry.kind !== 'note') expect(entryText(eventOf(entry))).toBe(entry.text);
        expect(resultsOf(entry).map(consequenceInWords)).toEqual(entry.consequences);
        if (entry.roll) expect(dead.has(entry.who[0]), entry.text).toBe(false);
        if (entry.kind === 'death') dead.add(entry.who[0]);
      }
    });
  });

  test('whatever is waiting can be answered', () => {
    forEveryStep((_before, { campaign }) => {
      for (const { id: groupId } of campaign.groups) {
        const answer = answerFor(campaignOf(campaign, groupId), 1);
        if (answer) expect(apply(campaign, { groupId, ...answer })).not.toHaveProperty('refusal');
      }
    }, 15);
  });
});

describe('a refusal', () => {
  test('names the field that is wrong', () => {
    const game = newGame({ party: [walker('Ash')] });
    expect(game.refusalOf({ type: 'editCharacter', id: 'Ash', changes: { name: '  ' } })).toEqual({
      code: 'invalid',
      message: 'Give it a name.',
      field: 'changes.name',
    });
  });

  test.each([NaN, -1, Infinity, 1e9])('meets %s hours', (hours) => {
    expect(newGame().refusalOf({ type: 'advance', hours, activity: 'rest' })?.code).toBe('invalid');
  });

  test('meets a command that does not exist', () => {
    expect(newGame().refusalOf({ type: 'constructor' })?.message).toBe('There is no such command.');
  });

  test.each([
    [{ type: 'gainOrLose', rations: 1_000_000 }, 'The most allowed is 1000000.'],
    [
      {
        type: 'addCharacters',
        profiles: Array.from({ length: 100 }, (_, n) => blankProfile('proficiency', `c${n}`, 'Bea')),
      },
      'There is room for 100 at most.',
    ],
    [
      { type: 'addCharacters', profiles: [blankProfile('willpower', 'bea', 'Bea')] },
      'This campaign plays Proficiency d20.',
    ],
    [
      {
        type: 'shelve',
        countries: [
          { ...COUNTRIES[0], name: 'Fen', dayTableId: 'gone', nightTableId: null, climateId: null },
        ],
      },
      'Fen needs a table that is missing from the library.',
    ],
  ])('says what is wrong with asking too much: %#', (command, message) => {
    expect(newGame({ party: [walker('Ash')] }).refusalOf(command)?.message).toBe(message);
  });

  test('of one command in a batch undoes the others', () => {
    const game = newGame({ rations: 5 });
    const commands = [
      { type: 'setSupplies', changes: { rations: 9 } },
      { type: 'trade', buy: { medicine: 1 } },
    ];
    expect(game.refusalOf({ type: 'batch', label: 'Shop', commands })?.message).toMatch(/purse holds 0/);
    expect(game.campaign.supplies.rations).toBe(5);
  });

  test('keeps a disease in the library while someone has it', () => {
    const game = newGame({ party: [walker('Ash')] });
    game.play({ type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', save: false });
    expect(game.refusalOf({ type: 'unshelve', shelf: 'diseases', id: 'fever' })?.message).toMatch(
      /^Ash still needs it/,
    );
  });
});

describe('a fault in the rules', () => {
  test.each([
    ['supplies.rations', (campaign) => (campaign.supplies.rations = -1)],
    ['party.0.health', (campaign) => campaign.party[0].health++],
    ['party.0.survived.0', (campaign) => campaign.party[0].survived.push('nothing')],
  ])('at %s is told apart from a refusal', (path, breakRule) => {
    const { whole: campaign } = newGame({ party: [walker('Ash')] });
    const spy = vi.spyOn(clock, 'runClock').mockImplementation((play) => void breakRule(play.campaign));
    const { refusal } = apply(campaign, { type: 'longRest' });
    spy.mockRestore();
    expect(refusal).toMatchObject({ code: 'fault', message: expect.stringContaining(path) });
  });
});

test.each([
  ['a way that leads nowhere', ({ ways }) => (ways[2].toId = 'nowhere'), 'world.ways.2.toId'],
  ['a place that has gone', ({ places }) => places.pop(), 'toId'],
  ['a place under another id', ({ places }) => (places[2].id = 'other'), 'world.ways.1.toId'],
  ['a place twice over', ({ places }) => places.push({ ...places[0] }), 'world.places'],
])('the check of what changed in the world finds %s', (_, change, path) => {
  const before = firstSample(1);
  const broken = brokenInvariants(
    produce(before, ({ world }) => void change(world)),
    before,
  );
  expect(broken.map((found) => found.path)).toContainEqual(expect.stringContaining(path));
});

test('undo rewinds the dice, so the same step rolls the same', () => {
  const [first, second] = [1, 2].map(() =>
    new Game(firstSample('dice')).play({ type: 'rollDice', dice: '10d100' }),
  );
  expect(second).toEqual(first);
  const game = new Game(firstSample('dice'));
  game.play({ type: 'rollDice', dice: '10d100' });
  expect(game.play({ type: 'rollDice', dice: '10d100' })).not.toEqual(first);
});
