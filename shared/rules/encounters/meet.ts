import { rollDie } from '../../core/dice';
import type { Campaign, Creature, Encounter } from '../../model';
import type { FactsOf } from '../../wording';
import { fromLibrary, type Play } from '../engine';
import { exposeToDisease, exposeToPoison } from '../hazards';
import { isKindName, markTrail, travellers } from '../party';

export interface Band {
  creature: Creature;
  count: number;
}

export function bandsOf(campaign: Campaign, encounter: Encounter): Band[] {
  return encounter.creatures
    .filter(({ count }) => count > 0)
    .map(({ creatureId, count, temper }) => {
      const creature = fromLibrary(campaign, 'creatures', creatureId);
      return { creature: temper ? Object.assign({}, creature, { temper }) : creature, count };
    });
}

/** Bands as the journal keeps them. */
export function headcount(campaign: Campaign, bands: readonly Band[]): FactsOf<'meeting'>['bands'] {
  return bands.map(({ creature, count }) => ({
    creature: creature.name,
    count,
    isKind: isKindName(campaign, creature.name),
  }));
}

/** What an encounter does by itself, fought or not: it marks the trail and exposes the party. */
export function meet(play: Play, encounter: Encounter): void {
  const { campaign } = play;
  markTrail(play, 'encounter', encounter.text);
  for (const { to, id, who } of encounter.exposures) {
    if (to === 'disease' && !campaign.rules.hazards.disease) continue;
    let victims = travellers(campaign);
    if (who === 'one' && victims.length > 0)
      victims = victims.splice(rollDie(victims.length, play.random) - 1, 1);
    for (const victim of victims) {
      if (to === 'poison') exposeToPoison(play, victim, fromLibrary(campaign, 'poisons', id));
      else exposeToDisease(play, victim, fromLibrary(campaign, 'diseases', id));
    }
  }
}
