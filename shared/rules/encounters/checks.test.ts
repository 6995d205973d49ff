import { describe, expect, it } from 'vitest';
import { timeOn } from '../../core';
import type { Leg, Row, Table } from '../../model';
import { FEVER, newGame, walker } from '../../testing';
import { QUIET, tableOf } from '../../testing/tables';
import { milesTravelled } from '../../world';
import { blankTrapDesign } from '../perception';

const calm = tableOf('Calm', 'd100', [1, 100, 'Nothing', QUIET]);
const wolves = tableOf('Wolves', 'd100', [1, 100, 'Wolves']);
const owls = tableOf('Owls', 'd100', [1, 100, 'Owls']);

function onTheRoad(leg: Partial<Leg>, tables: Table[] = [calm, wolves, owls]) {
  const party = [walker('Ash'), walker('Bea')];
  const game = newGame({ party, legs: [{ miles: 200, pace: 25, checksPerDay: 2, ...leg }] });
  game.campaign.library.tables = tables;
  game.campaign.nextCheck = { at: timeOn(1, 12), perDay: leg.checksPerDay ?? 2 };
  return game;
}

function waitingText(game: ReturnType<typeof newGame>) {
  return game.campaign.prompts.map((prompt) =>
    prompt.kind === 'encounter' ? prompt.encounter.text : prompt.kind,
  );
}

describe('encounter checks', () => {
  it('stop the clock at their hour on a hit, and travel goes on from there', () => {
    const game = onTheRoad({ dayTableId: 'Wolves', nightTableId: 'Calm' });
    game.play({ type: 'travelDay' });
    expect(game.campaign.clock).toBe(timeOn(1, 12));
    expect(milesTravelled(game.campaign)).toBe(12.5);
    expect(game.refusalOf({ type: 'travelDay' })?.code).toBe('waiting');
    game.play({ type: 'acceptEncounter' });
    expect(game.campaign.clock).toBe(timeOn(1, 12));
    game.play({ type: 'resume' });
    expect(game.campaign.clock).toBe(timeOn(2, 8));
    expect(milesTravelled(game.campaign)).toBe(25);
  });

  it('let the day go on by itself after a dismissal, or a reroll that is quiet', () => {
    const mixed = tableOf('Mixed', 'd2', [1, 1, 'Nothing', QUIET], [2, 2, 'Wolves']);
    for (const type of ['dismissEncounter', 'acceptEncounter'] as const) {
      const game = onTheRoad({ checksPerDay: 1, dayTableId: 'Mixed' }, [mixed]);
      game.campaign.rules.gmRollsOwnDice = true;
      game.play({ type: 'travelDay' });
      game.roll(2);
      game.play({ type: 'rerollEncounter', totals: [1] }, { type });
      expect(game.campaign.clock).toBe(timeOn(2, 8));
    }
  });

  it.each([
    ['Owls', 'Owls'],
    [null, 'Wolves'],
  ])('use the night table after dark, or else the day’s: %s', (nightTableId, atNight) => {
    const game = onTheRoad({ dayTableId: 'Wolves', nightTableId });
    game.play({ type: 'travelDay' });
    expect(waitingText(game)).toEqual(['Wolves']);
    game.play({ type: 'dismissEncounter' });
    expect(waitingText(game)).toEqual([atNight]);
  });

  it.each([
    [80, []],
    [81, ['Wolves']],
  ])('are quiet up to the leg’s share: %i against 80', (die, met) => {
    const game = onTheRoad({ checksPerDay: 1, dayTableId: 'Wolves', quietShare: 80 });
    game.campaign.rules.gmRollsOwnDice = true;
    game.play({ type: 'travelDay' });
    game.roll(die);
    expect(waitingText(game)).toEqual(met);
  });

  it('take no quiet share from the leg when the table has quiet rows', () => {
    const own = tableOf('Own', 'd100', [1, 10, 'Nothing', QUIET], [11, 100, 'Wolves']);
    const game = onTheRoad({ dayTableId: 'Own', quietShare: 100 }, [own]);
    game.campaign.rules.gmRollsOwnDice = true;
    game.play({ type: 'travelDay' });
    game.roll(11);
    expect(waitingText(game)).toEqual(['Wolves']);
  });
});

describe('accepting a row', () => {
  function meeting(changes: Partial<Row>) {
    const game = onTheRoad({ dayTableId: 'Mire' }, [tableOf('Mire', 'd6', [1, 6, 'Midges', changes])]);
    game.campaign.library.diseases = [{ ...FEVER, resistible: false }];
    game.play({ type: 'travelDay' });
    return game;
  }
  const ill = (game: ReturnType<typeof newGame>) =>
    game.campaign.party.filter(({ illnesses }) => illnesses.length > 0);

  it.each([
    ['all', 2],
    ['one', 1],
  ] as const)('exposes %s of the party, and not before', (who, count) => {
    const game = meeting({ exposure: { to: 'disease', id: 'fever', who } });
    expect(ill(game)).toHaveLength(0);
    game.play({ type: 'acceptEncounter' });
    expect(ill(game)).toHaveLength(count);
  });

  it('exposes nobody with disease switched off', () => {
    const game = meeting({ exposure: { to: 'disease', id: 'fever', who: 'all' } });
    game.campaign.rules.hazards.disease = false;
    game.play({ type: 'acceptEncounter' });
    expect(ill(game)).toHaveLength(0);
  });

  it('places its trap, armed and unknown to the players', () => {
    const game = meeting({ trap: blankTrapDesign(newGame().campaign) });
    const entries = game.play({ type: 'acceptEncounter' });
    expect(game.campaign.world.traps).toMatchObject([{ state: 'armed', revealed: false }]);
    expect(entries.filter(({ secret }) => !secret)).toEqual([]);
  });
});
