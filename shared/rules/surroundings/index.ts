export { patientToNurse } from './nursing';
export {
  haltOf,
  heldUntil,
  isDaylight,
  isDueToMarch,
  isNursing,
  marchEndsAt,
  morningAfter,
  outdoorTemperature,
  stayEndsAt,
  surroundingsOf,
} from './surroundings';
