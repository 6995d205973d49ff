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
  type Surroundings,
  surroundingsOf,
} from './surroundings';
