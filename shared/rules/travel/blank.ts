import { isWater, type Journey, type PastLeg, type Terrain, type Transport } from '../../model';

export function blankTransport(terrain: Terrain): Transport {
  const isShip = isWater(terrain);
  return {
    name: isShip ? 'Armed ship' : 'Guarded caravan',
    pace: 30,
    fare: 0,
    feeds: true,
    shelters: isShip,
    byNight: isShip,
  };
}

export function blankJourney(number: number, startedAt: number, origin: PastLeg): Journey {
  return {
    number,
    startedAt,
    origin,
    behind: [],
    ahead: [],
    progress: 0,
    going: 'waiting',
    turnedAtLeg: 0,
    leavesOn: 0,
    haltUntil: 0,
    march: null,
    nursing: false,
    stuck: null,
    outside: [],
    watered: false,
    camps: [],
    marks: [],
  };
}
