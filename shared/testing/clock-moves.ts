import type { PlotEffect, Repeat } from '../model';
import type { Command } from '../play';
import { type Move, pick } from './picks';

/** Goes inside, and then plays what can be done in there. */
export const insideMove: Move = ({ inside, library }, n) =>
  inside
    ? pick<Command>(
        [
          { type: 'explore', turns: 1 + (n % 30) },
          { type: 'explore' },
          { type: 'editPlace', id: inside.placeId, changes: { tableId: pick(library.tables, n >> 3)?.id } },
          { type: 'setLamp', lamp: pick(['torch', 'oil', null] as const, n >> 3) },
          { type: 'comeOut' },
        ],
        n,
      )
    : { type: 'goInside' };

/** Sets a reminder that may repeat or do something, or grows, moves or stops one that is set. */
export const plotMove: Move = ({ reminders, world, library, clock }, n) => {
  const [placeId, wayId] = [pick(world.places, n >> 3).id, pick(world.ways, n >> 3)?.id ?? 'nothing'];
  const diseaseId = pick(library.diseases, n >> 5)?.id ?? 'nothing';
  const effect = pick<PlotEffect>(
    [
      { kind: 'outbreak', placeId, diseaseId, stage: 'raging' },
      { kind: pick(['closeWay', 'openWay'] as const, n >> 6), wayId },
      { kind: 'reveal', placeId },
    ],
    n >> 4,
  );
  const repeats = pick<Repeat | undefined>(
    [undefined, { kind: 'days', days: 3 }, { kind: 'weekday', weekday: 1 }],
    n >> 7,
  );
  const reminder = {
    id: `r${n % 7}`,
    at: clock + 1 + n * 3,
    text: 'The baron stirs',
    effects: [effect],
    repeats,
  };
  const held = pick(reminders, n >> 2);
  const id = held?.id ?? 'nothing';
  return pick<Command>(
    [
      { type: 'putReminder', reminder },
      { type: 'putReminder', reminder, follows: id },
      { type: 'moveReminder', id, days: (n % 11) - 5 },
      { type: 'raiseReminder', id },
      { type: 'stopPlot', id: held?.plot?.id ?? 'nothing' },
    ],
    n,
  );
};
