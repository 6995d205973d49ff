export { campsAboard, fireNeedsFuel, hasNoCamps } from './camp';
export {
  endSceneTemperature,
  haltOf,
  heldUntil,
  isDaylight,
  inMarchingHours,
  isDueToMarch,
  isNursing,
  morningAfter,
  outdoorTemperature,
  patientToNurse,
  stayEndsAt,
  surroundingsOf,
} from './surroundings';
export { burningLamp, hasOwnLight, isExploring } from './inside';
