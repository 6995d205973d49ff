export { gearInWords, isSameKind, USUAL_GEAR } from './kinds';
export { addGear, putGear, takeGear, useUp } from './lists';
export { carries, countOf, totalsOf } from './totals';
