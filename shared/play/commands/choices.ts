import { z } from 'zod';
import { counted, refuse } from '../../core';
import { count, isWater, transportSchema, type Campaign, id } from '../../model';
import type { Play } from '../../rules/engine';
import { diseaseOf, wouldGainByCatching } from '../../rules/hazards';
import { trade } from '../../rules/supplies';
import { horsesLacking } from '../../rules/travel';
import { command } from '../command';
import { ailmentCommands } from './ailments';
import { reportRouteChange } from './route';
import { travelCommands, requireAshore } from './travel';

/** Something that the party might do before it goes on. */
const choiceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('rest'), days: count }),
  z.object({ kind: z.literal('food'), rations: count }),
  z.object({ kind: z.literal('medicine'), doses: count }),
  z.object({ kind: z.literal('ride') }),
  z.object({ kind: z.literal('transport'), transport: transportSchema }),
  z.object({ kind: z.literal('catch'), diseaseId: id, doses: count }),
]);
export type Choice = z.infer<typeof choiceSchema>;

export function describeChoice(choice: Choice, campaign: Campaign): string {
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
    case 'catch':
      return `Catch ${diseaseOf(campaign, choice).name} first`;
  }
}

function catchUnderCare(play: Play, { diseaseId, doses }: { diseaseId: string; doses: number }): void {
  const { campaign } = play;
  const disease = diseaseOf(campaign, { diseaseId });
  const patients = wouldGainByCatching(campaign, disease);
  if (patients.length === 0) refuse(`Nobody would be the better for catching ${disease.name}.`);
  requireAshore(campaign);
  if (doses > 0) trade(play, { buy: { medicine: doses }, sell: {} });
  ailmentCommands.exposeToDisease.run(play, {
    who: patients.map(({ id }) => id),
    diseaseId,
    onPurpose: true,
  });
  for (const { illnesses } of patients)
    for (const illness of illnesses) if (illness.diseaseId === diseaseId) illness.isNursed = true;
}

function adopt(play: Play, choice: Choice): void {
  const buy = (id: string, count: number): void => trade(play, { buy: { [id]: count }, sell: {} });
  if (choice.kind === 'rest') travelCommands.stay.run(play, choice);
  else if (choice.kind === 'food') buy('ration', choice.rations);
  else if (choice.kind === 'medicine') buy('medicine', choice.doses);
  else if (choice.kind === 'ride') buy('horse', horsesLacking(play.campaign));
  else if (choice.kind === 'catch') catchUnderCare(play, choice);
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
  /** Those who caught a disease on purpose go on as any other patients would. */
  stopWaitingForCure: command({}, 'Stop waiting for the cure', ({ campaign }) => {
    for (const { illnesses } of campaign.party) for (const illness of illnesses) delete illness.isNursed;
  }),

  /** The forecast of a choice is of the campaign after this same step. */
  adopt: command(
    { choice: choiceSchema },
    ({ choice }, campaign) => describeChoice(choice, campaign),
    (play, { choice }) => adopt(play, choice),
  ),
};
