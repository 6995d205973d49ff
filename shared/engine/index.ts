export { type Delta, diff, patch } from './delta';
export type { Refusal } from './refusal';
export { byId } from './lookup';
export { isWaiting } from './turn';
export { counted, listed, namesOf, signed, someNames, titled } from './words';
