export {
  haltOf,
  heldUntil,
  isDaylight,
  isDueToMarch,
  isNursing,
  morningAfter,
  outdoorTemperature,
  patientToNurse,
  stayEndsAt,
  surroundingsOf,
} from './surroundings';
