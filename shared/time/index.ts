export * from './calendar';
export * from './units';
export { withMonths } from './months';
export { nextDawn } from './daily';
