export { addToChecksum, EMPTY_CHECKSUM } from './checksum';
export { changedParts } from './changed-parts';
export { type Delta, diff, newPlaces, patch, patchAll } from './delta';
export { leapPattern, leapProblem, type LeapTerm, leapYearsBetween, modulo } from './leap-years';
export { edited, itemAt, type ListEdit, nameOfItem } from './list-edit';
export { byId, mustFind, peek, putAll, recordOf, removeWhere } from './lookup';
export { oncePer } from './once-per';
export { isRecord, plain } from './plain';
export { newDice, resumeDice } from './random';
export { type Refusal, refuse, Refused } from './refusal';
export { sum, toHundredths } from './sum';
export { jsonFault, whereBroken } from './syntax';
export {
  DAY,
  dayOf,
  formatMinutes,
  formatSpan,
  formatTime,
  HOUR,
  MINUTE,
  nextHour,
  ROUND,
  timeOn,
} from './time';
export {
  copyName,
  counted,
  formatNumber,
  fewNames,
  listed,
  lowerFirst,
  namer,
  namesOf,
  signed,
  someNames,
  titled,
} from './words';
