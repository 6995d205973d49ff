export * from './calendar';
export * from './units';
export { withMonths } from './months';
export { nextTimeOf } from './daily';
