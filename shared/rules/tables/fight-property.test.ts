import { expect, it } from 'vitest';
import { newDice, ROUND } from '../../core';
import type { Command } from '../../play';
import { newGame, walker } from '../../testing';
import { combatants } from '../fights';
import { findBeing, healthState } from '../party';
import { blankCreature } from './blank';

const RAT = blankCreature('rat', 'Rat');

/** A fight with every kind of meddling, and a tally kept only from the round, the turn and who is blinded. */
function playAtRandom(seed: number) {
  const random = newDice(`fight ${seed}`);
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const pick = <Item>(items: Item[]) => items[upTo(items.length) - 1]!;
  const game = newGame({ seed, party: ['Ash', 'Bea', 'Cy', 'Dot'].map((name) => walker(name)) });
  game.play({ type: 'startFight', bands: [{ creature: RAT, count: 3 }] }, { type: 'rollInitiative' });
  const start = game.campaign.clock;
  const fight = () => game.campaign.scene.fight!;
  const standing = () => combatants(game.campaign).filter((being) => healthState(being) === 'up');
  const ids = () => standing().map(({ id }) => id);
  const isBlind = (id: string) => findBeing(game.campaign, id)!.afflictions.length > 0;
  const rats = () => game.campaign.scene.foes.map(({ id }) => id);

  const moves: (() => Command)[] = [
    ...Array.from({ length: 8 }, () => (): Command => ({ type: 'nextTurn' })),
    () => ({ type: 'setInitiative', who: pick(ids()), initiative: upTo(8) }),
    () => ({ type: 'setInitiative', who: fight().turnId!, initiative: upTo(25) }),
    () => ({ type: 'delayTurn', after: pick(ids()) }),
    () => ({ type: 'addFoes', bands: [{ creature: RAT, count: 1 }] }),
    () => ({ type: 'rollInitiative' }),
    () =>
      pick<Command>([
        { type: 'removeFoes', ids: [fight().turnId!] },
        { type: 'removeFoes', ids: [pick(rats())] },
        { type: 'damage', who: [pick(rats())], amount: '99' },
        // Ash always lives, so that the fight goes on.
        { type: 'kill', who: pick(['Bea', 'Cy', 'Dot']) },
      ]),
    ...Array.from({ length: 2 }, () => (): Command => ({
      type: 'addCondition',
      // A newcomer's turn in this round is not settled until their place is.
      who: [pick(ids().filter((id) => owed.includes(id) && !isBlind(id)))],
      conditionId: 'blinded',
      duration: upTo(3) * ROUND,
    })),
  ];

  let owed = ids();
  let taken: string[] = [];
  const turnsLeft = new Map<string, number>();
  let conditionsEnded = 0;

  for (let step = 0; step < 150; step++) {
    const { round, turnId } = fight();
    const actor = turnId!;
    const wasBlind = isBlind(actor);
    const command = pick(moves)();
    if (game.refusalOf(command)) continue;
    game.play(command);
    if (command.type === 'addCondition') turnsLeft.set(command.who[0]!, command.duration! / ROUND);

    const hasPassed = fight().turnId !== actor || fight().round !== round;
    if (command.type === 'nextTurn' || command.type === 'delayTurn') expect(hasPassed).toBe(true);
    else expect(hasPassed, 'only a fall passes the turn unasked').toBe(!ids().includes(actor));
    if (hasPassed && command.type !== 'delayTurn') {
      expect(taken, 'nobody acts twice').not.toContain(actor);
      taken.push(actor);
      if (wasBlind) turnsLeft.set(actor, turnsLeft.get(actor)! - 1);
    }
    if (fight().round !== round) {
      expect(taken, 'nobody is skipped').toEqual(
        expect.arrayContaining(owed.filter((id) => ids().includes(id))),
      );
      [owed, taken] = [ids(), []];
    }
    expect(ids()).toContain(fight().turnId);
    expect(game.campaign.clock).toBe(start + (fight().round - 1) * ROUND);
    for (const id of ids().filter((one) => turnsLeft.has(one))) {
      if (isBlind(id) && id === fight().turnId)
        expect(turnsLeft.get(id), 'no turn too many').toBeGreaterThan(0);
      if (isBlind(id)) continue;
      expect(turnsLeft.get(id), 'no turn too few').toBe(0);
      turnsLeft.delete(id);
      conditionsEnded++;
    }
  }
  return { rounds: fight().round, conditionsEnded };
}

it.each(Array.from({ length: 12 }, (_, seed) => seed))(
  'everyone acts once a round, and N rounds of a condition are N of its victim’s turns (seed %i)',
  (seed) => {
    const { rounds, conditionsEnded } = playAtRandom(seed);
    expect(rounds).toBeGreaterThan(3);
    expect(conditionsEnded).toBeGreaterThan(0);
  },
);
