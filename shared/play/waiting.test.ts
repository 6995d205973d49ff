import { describe, expect, test } from 'vitest';
import { RULESET_IDS } from '../model/sheet';
import { costOfGoingWithout } from '../rules/hazards';
import { FEVER, type Game, newGame, sheetWith, walker } from '../testing';
import { FAIL, fallIll, giveLevels, onTheRoad, until } from '../testing/ailing';
import { previewSave, secondDice, waitingRolls } from './waiting';

const dangers = (game: Game) => waitingRolls(game.campaign).map(({ danger }) => danger);

describe.each(RULESET_IDS)('waiting rolls under %s', (ruleset) => {
  function inBed() {
    const game = onTheRoad(ruleset);
    game.play({ type: 'longRest' }, { type: 'setSupplies', changes: { medicine: 1 } });
    fallIll(game);
    game.play({ type: 'giveMedicine', who: 'Ash', diseaseId: 'fever' }, { type: 'longRest' });
    return { campaign: game.campaign, roll: waitingRolls(game.campaign)[0]! };
  }

  test('a save shows its terms and its exact chance', () => {
    // +2 against DC 15 needs a 13: 1 − 0.6², or 0.4 + 0.25 × 0.4.
    const chance = ruleset === 'proficiency' ? 0.64 : 0.5;
    expect(inBed().roll).toMatchObject({
      who: 'Ash',
      danger: null,
      save: {
        dc: 15,
        mode: 'advantage',
        notes: [
          { text: 'Advantage: bed rest', helps: true },
          { text: 'Medicine +2', helps: true },
        ],
        chance,
      },
    });
  });

  test('a second die is asked for, and kept, by the ruleset’s own rule', () => {
    const { campaign, roll } = inBed();
    const offered = [null, 5, 6].map((first) => secondDice(campaign, roll, first) !== null);
    const totals = [[13], [4, 2], [6, 18], [21]].map(
      (dice) => previewSave(campaign, roll.save!, dice)?.total,
    );
    expect([offered, totals]).toEqual(
      ruleset === 'proficiency'
        ? [
            [true, true, true],
            [15, 6, 20, undefined],
          ]
        : [
            [false, true, false],
            [15, 4, 8, undefined],
          ],
    );
  });

  test.each([
    [3, null],
    [4, 'Failing 2 saves here kills Ash.'],
    [5, 'A failure kills Ash.'],
  ])('two saves at %i levels are warned of together', (levels, warning) => {
    const game = onTheRoad(ruleset);
    game.play({ type: 'shelve', diseases: [{ ...FEVER, id: 'pox', name: 'Pox' }] });
    fallIll(game);
    fallIll(game, 'pox');
    until(game, 6);
    giveLevels(game, levels);
    expect(dangers(game)).toEqual([warning, warning]);
  });

  test('a d6 and a d4 that could only kill together say so', () => {
    const game = onTheRoad(ruleset, { daysWithout: { food: 6, water: 0 } }, { dry: true });
    game.campaign.journey.watered = false;
    game.play({ type: 'setSupplies', changes: { rations: 0 } });
    until(game, 18);
    expect(dangers(game)).toEqual(
      Array(2).fill('Together, these rolls could kill Ash, who has 10 Endurance left.'),
    );
  });

  test('a first day without water warns someone with four levels', () => {
    const game = onTheRoad(ruleset);
    const deadly = [3, 1].map(
      (more) => (
        giveLevels(game, more),
        costOfGoingWithout(game.campaign, game.who('Ash'), 'water').couldKill
      ),
    );
    expect(deadly).toEqual([false, true]);
  });
});

test('a failed save offers Willpower with the chance of one plain die, whatever advantage it had', () => {
  const game = onTheRoad('willpower', {
    willpower: 2,
    survived: ['fever'],
    sheet: sheetWith('willpower', { skills: { resolve: 2 } }),
  });
  game.play({ type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever' });
  game.roll(FAIL);
  expect(waitingRolls(game.campaign)[0]?.save).toMatchObject({
    failed: { total: FAIL },
    willpower: 2,
    mode: 'plain',
    chance: 0.3,
  });
});

test('the morning’s rolls keep the party’s order, whoever is worst off', () => {
  const game = newGame({ party: ['Ash', 'Bo', 'Cy'].map((name) => walker(name, { rollsOwnDice: true })) });
  game.play(
    { type: 'exposeToDisease', who: ['Ash', 'Bo', 'Cy'], diseaseId: 'fever', save: false },
    { type: 'addExhaustion', who: 'Cy', level: { cause: 'disease', diseaseId: 'fever' } },
    { type: 'longRest' },
  );
  const rolls = waitingRolls(game.campaign);
  expect(rolls.map(({ who }) => who)).toEqual(['Ash', 'Bo', 'Cy']);
  const [entry] = game.play({ type: 'answerRolls', typed: [{ index: rolls[0]!.index, dice: [20] }] });
  expect(entry?.text).toMatch(/^Ash passes/);
});
