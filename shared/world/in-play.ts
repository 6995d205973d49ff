import { campaignSchema, type WholeCampaign, worldReferencesIn } from '../model';

function* stringsIn(value: unknown): Generator<string> {
  if (typeof value === 'string') yield value;
  else if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) yield* stringsIn(part);
}

/** Includes the id of every place and way that is on a group's journey, or that has a visit, a trap or the like. */
export function idsInPlay(whole: WholeCampaign): Set<string> {
  const { places, ways } = whole.world;
  const held = worldReferencesIn(campaignSchema, whole, () => true, { world: { places, ways } });
  return new Set([
    ...held.filter(({ noun, weak }) => noun ?? weak).map(({ id }) => id),
    ...stringsIn(whole.groups.map(({ journey }) => journey)),
  ]);
}
