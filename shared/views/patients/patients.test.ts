import { campaignOf } from '../../world';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Campaign } from '../../model';
import { waitingRolls } from '../../play';
import { applySoundly } from '../../testing';
import { evenings } from '../../testing/random-play';
import { complaintsOf } from './complaints';
import { prognosisOf } from './prognosis';

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function expectSoundViews(campaign: Campaign) {
  const keys = waitingRolls(campaign).map(({ key }) => key);
  expect(new Set(keys).size).toBe(campaign.dueRolls.length);
  for (const character of campaign.party.filter(({ death }) => !death)) {
    const complaints = complaintsOf(campaign, character);
    expect(sum(complaints.map(({ levels }) => levels))).toBe(character.exhaustion.length);
    expect(sum(complaints.map(({ enduranceLost }) => enduranceLost))).toBe(
      sum(Object.values(character.enduranceLost)),
    );
    for (const { next, cure } of complaints) {
      expect(cure).not.toBe('');
      if (next) expect(next.at).toBeGreaterThanOrEqual(campaign.clock);
    }
    for (const illness of character.illnesses) {
      const deaths = prognosisOf(campaign, character, illness)?.courses.map(({ death }) => death);
      if (!deaths) continue;
      // No care is worse than pushing on, and none is better than both.
      expect(Math.max(...deaths)).toBeCloseTo(deaths[0]!, 9);
      expect(Math.min(...deaths)).toBeCloseTo(deaths[3]!, 9);
    }
  }
}

test('in any state of play the views account for every level and point, and leave the campaign alone', () => {
  fc.assert(
    fc.property(evenings, ({ start, moves }) => {
      let campaign = start();
      for (const move of moves) {
        const result = applySoundly(campaign, move(campaign));
        if ('refusal' in result) continue;
        campaign = result.campaign;
        const before = JSON.stringify([campaign.party, campaign.groups]);
        for (const { id } of campaign.groups) expectSoundViews(campaignOf(campaign, id));
        expect(JSON.stringify([campaign.party, campaign.groups])).toBe(before);
      }
    }),
    { seed: 4, numRuns: 12, endOnFailure: true },
  );
}, 60_000);
