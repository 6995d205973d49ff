export { gearInWords } from '../../wording';
export { isSameKind, placesIn, USUAL_GEAR } from './kinds';
export { addGear, forgetOwners, gearOf, putGear, setOwner, spendOne, takeGear } from './lists';
export {
  CLOTHING,
  type Clothing,
  countLacking,
  countWithout,
  type Cover,
  gearByHead,
  isEquipped,
  ownsOne,
} from './sharing';
export { carries, countOf, totalsOf } from './totals';
