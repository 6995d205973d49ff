export { changedParts } from './changed-parts';
export { type Delta, diff, newPlaces, patch } from './delta';
export { byId, mustFind, peek, putAll, removeWhere } from './lookup';
export { plain } from './plain';
export { newDice, resumeDice } from './random';
export { type Refusal, refuse, Refused } from './refusal';
export { jsonFault, whereBroken } from './syntax';
export { DAY, dayOf, formatSpan, formatTime, HOUR, MINUTE, nextHour, ROUND, timeOn } from './time';
export { counted, listed, namesOf, signed, someNames, titled } from './words';
