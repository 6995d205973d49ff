export { blankCard, nameIn } from './cards';
export { cardOf, groupOfGuest, seeOff, takeAsGuest } from './guests';
export { hasMet, meetPerson, peopleAt, peopleMet, unmeet, whereAt } from './meetings';
