import { z } from 'zod';
import { counted } from '../../core';
import { count, isWater, transportSchema } from '../../model';
import type { Play } from '../../rules/engine';
import { trade } from '../../rules/supplies';
import { horsesLacking } from '../../rules/travel';
import { command } from '../command';
import { reportRouteChange } from './route';
import { travelCommands } from './travel';

/** Something that the party might do before it goes on. */
const choiceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('rest'), days: count }),
  z.object({ kind: z.literal('food'), rations: count }),
  z.object({ kind: z.literal('medicine'), doses: count }),
  z.object({ kind: z.literal('ride') }),
  z.object({ kind: z.literal('transport'), transport: transportSchema }),
]);
export type Choice = z.infer<typeof choiceSchema>;

export function describeChoice(choice: Choice): string {
  switch (choice.kind) {
    case 'rest':
      return `Rest ${counted(choice.days, 'day')} first`;
    case 'food':
      return `Buy ${counted(choice.rations, 'ration')}`;
    case 'medicine':
      return `Buy ${counted(choice.doses, 'dose')} of medicine`;
    case 'ride':
      return 'Ride';
    case 'transport':
      return 'Take safe transport';
  }
}

function adopt(play: Play, choice: Choice): void {
  const buy = (id: string, count: number): void => trade(play, { buy: { [id]: count }, sell: {} });
  if (choice.kind === 'rest') travelCommands.stay.run(play, choice);
  else if (choice.kind === 'food') buy('ration', choice.rations);
  else if (choice.kind === 'medicine') buy('medicine', choice.doses);
  else if (choice.kind === 'ride') buy('horse', horsesLacking(play.campaign));
  else {
    const { journey, legs } = play.campaign;
    for (const [at, stretch] of journey.ahead.entries()) {
      const leg = legs[journey.behind.length + at];
      if (!leg || leg.transport || isWater(leg.terrain)) continue;
      stretch.hired = { ...choice.transport };
      if (at === 0) journey.going = 'waiting';
    }
    reportRouteChange(play);
  }
}

export const choiceCommands = {
  /** The forecast of a choice is of the campaign after this same step. */
  adopt: command(
    { choice: choiceSchema },
    ({ choice }) => describeChoice(choice),
    (play, { choice }) => adopt(play, choice),
  ),
};
