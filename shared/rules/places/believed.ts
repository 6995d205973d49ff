import { byId } from '../../core';
import type { Campaign, Hex, Hexes, Journey, Lost, WorldMap } from '../../model';
import { atlasOf, campaignOf, countryAt, forEachValue, setValues, valueAt, wholeOf } from '../../world';
import { raiseTo, SEEN } from './known';

/** The hexes of a sketch that the group has no better knowledge of, each with the country that it saw. */
function sketched({ known }: Campaign, { sketch, countryIds }: Lost): Map<Hex, string> {
  const found = new Map<Hex, string>();
  forEachValue(sketch, (col, row, value) => {
    const countryId = countryIds[value - 1];
    if (countryId !== undefined && valueAt(known.hexes, { col, row }) === 0)
      found.set({ col, row }, countryId);
  });
  return found;
}

function paintedOver({ library }: Campaign, hexes: Hexes, sketch: Map<Hex, string>): Hexes {
  const [countries, countryIds] = [{ ...hexes.countries }, [...hexes.countryIds]];
  // A country may have been painted out since they saw it. One that was deleted gives way to that of unpainted hexes.
  function slotOf(id: string | undefined): number {
    if (id === undefined || !byId(library.countries, id)) return 0;
    return countryIds.includes(id) ? countryIds.indexOf(id) : countryIds.push(id) - 1;
  }
  setValues(countries, sketch.keys(), (hex) => slotOf(sketch.get(hex)));
  return { ...hexes, countries, countryIds };
}

/** They can see what country they are walking in. */
function onTrueGround(campaign: Campaign, journey: Journey, { underfoot }: Lost): Journey {
  const [[stretch, ...rest], country] = [journey.ahead, countryAt(atlasOf(campaign), underfoot)];
  if (stretch?.wayId !== null || !country) return journey;
  return { ...journey, ahead: [{ ...stretch, countryId: country.id }, ...rest] };
}

/** The campaign as the group takes it to be. Nobody in it is lost, and the land lies where they think they saw it. */
export function asBelieved(campaign: Campaign): Campaign {
  const whole = wholeOf(campaign);
  if (!whole.groups.some(({ lost }) => lost)) return campaign;
  const { lost, known, world, groupId } = campaign;
  const sketch = lost ? sketched(campaign, lost) : new Map<Hex, string>();
  const layers = {
    hexes: { ...known.hexes },
    ...(world.map?.picture && { sketched: { ...known.sketched } }),
  };
  for (const layer of Object.values(layers)) raiseTo(layer, sketch.keys(), SEEN);
  const map: WorldMap | null =
    world.map?.hexes && sketch.size > 0
      ? { ...world.map, hexes: paintedOver(campaign, world.map.hexes, sketch) }
      : world.map;
  const groups = whole.groups.map((group) => ({
    ...group,
    lost: null,
    journey: group.lost ? onTrueGround(campaign, group.journey, group.lost) : group.journey,
    known: group.id === groupId && sketch.size > 0 ? { ...known, ...layers } : group.known,
  }));
  return campaignOf({ ...whole, groups, world: map === world.map ? world : { ...world, map } }, groupId);
}
