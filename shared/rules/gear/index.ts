export { gearInWords } from '../../wording';
export { CLOTHING, type Clothing, isSameKind, isWorthListing, placesIn, USUAL_GEAR } from './kinds';
export { addGear, forgetOwners, gearOf, putGear, setOwner, spendOne, takeGear } from './lists';
export { countLacking, countWithout, type Cover, gearByHead, isEquipped, ownsOne } from './sharing';
export { carries, countOf, totalsOf } from './totals';
