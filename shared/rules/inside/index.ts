export { INSIDE_FIGURES } from './figures';
export { burnSeconds, lightLamp, lightLeft, lightUp, putOut } from './flame';
export {
  comeOut,
  comeOutIfGone,
  goInside,
  barToGoingInside,
  nextInside,
  nextPlaceCheck,
  passInside,
  placeInside,
  rouse,
  tableInside,
  TURN,
  turnEndsAt,
  turnsToCheck,
} from './turns';
