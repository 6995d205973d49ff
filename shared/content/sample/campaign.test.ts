import { campaignOf } from '../../world';
import { describe, expect, it } from 'vitest';
import { campaignSchema } from '../../model';
import { apply, brokenInvariants } from '../../play';
import { sampleCampaign } from './campaign';

function objectsIn(value) {
  return value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

describe('the sample campaign', () => {
  const campaign = sampleCampaign(1);

  it('is sound', () => {
    expect(campaignSchema.parse(campaign)).toEqual(campaign);
    expect(brokenInvariants(campaign)).toEqual([]);
  });

  it('is the same for the same seed, and rolls other dice for another', () => {
    expect(sampleCampaign(1)).toEqual(campaign);
    expect(sampleCampaign('another').dice).not.toEqual(campaign.dice);
  });

  it('shares no object with another copy, or between its own parts', () => {
    const objects = objectsIn([campaign, sampleCampaign(1)]);
    expect(new Set(objects).size).toBe(objects.length);
  });

  it('has 500 miles ahead of it at 08:00 on day 1, with Maren alone ill', () => {
    expect(campaign.clock).toBe(8 * 3600);
    expect(campaignOf(campaign).legs.reduce((miles, leg) => miles + leg.miles, 0)).toBe(500);
    expect(campaign.party.filter(({ illnesses }) => illnesses.length > 0).map(({ name }) => name)).toEqual([
      'Maren',
    ]);
  });

  it.each([1, 2, 3])('reaches Saltmere within a month with seed %i', (seed) => {
    const [{ journey }] = apply(sampleCampaign(seed), {
      type: 'advance',
      hours: 30 * 24,
      activity: 'travel',
      montage: true,
    }).campaign.groups;
    expect(journey.behind.length).toBe(campaignOf(campaign).legs.length);
  });
});
