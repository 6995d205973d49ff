export { patientToNurse } from './nursing';
export {
  haltOf,
  heldUntil,
  isDaylight,
  isDueToMarch,
  isNursing,
  morningAfter,
  outdoorTemperature,
  stayEndsAt,
  surroundingsOf,
} from './surroundings';
