import type { Figures, Hop, PastLeg, Place, Position, Stretch, Way, World } from '../model';

/** Country in which nothing is known to happen. */
export const PLAIN_FIGURES: Readonly<Figures> = {
  checksPerDay: 0,
  dayTableId: null,
  nightTableId: null,
  quietShare: 0,
  dry: false,
  barren: false,
  forageDc: 15,
  forageFood: '1d4',
  forageWater: '1d4',
  climateId: null,
  temperature: 'mild',
  hotNights: false,
};

export function blankWorld(places: Place[] = []): World {
  return { places, ways: [], map: null, people: [], traps: [], stashes: [], visits: [] };
}

export function blankPlace(id: string, name: string, changes: Partial<Place> = {}): Place {
  return {
    id,
    name,
    kind: 'place',
    onDiagram: null,
    onMap: null,
    hiddenDc: null,
    passThrough: false,
    feeds: false,
    shelters: false,
    water: true,
    price: null,
    notes: '',
    ...changes,
  };
}

export function blankWay(
  way: Pick<Way, 'id' | 'name' | 'fromId' | 'toId' | 'miles' | 'countryId'> & Partial<Way>,
): Way {
  return {
    oneWay: false,
    bends: [],
    isMeasured: false,
    own: {},
    pace: null,
    patrolled: false,
    transport: null,
    notes: '',
    ...way,
  };
}

/** With no plans. */
export function stretchOf(id: string, hop: Hop): Stretch {
  // A spread would give V8 a new shape for each one.
  return Object.assign({}, hop, { id, nights: 0, rationsToBuy: 0 });
}

/** The origin of a journey that nothing came before. */
export function originAt({ id, name }: Place, end: Position = { placeId: id }): PastLeg {
  return {
    id: 'origin',
    wayId: null,
    name,
    terrain: 'open',
    miles: 0,
    pace: null,
    transport: null,
    end,
    endName: name,
  };
}
