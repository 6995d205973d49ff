export { type Dice, DiceError } from './dice';
export { findDice } from './find';
export { diceFor, USUAL_SIDES } from './fit';
export { diceOdds, type DiceOdds } from './odds';
export { asDice, diceProblem, knownDice, parseDice } from './parse';
export { droppedFaces, type Random, rollDice, rollDie } from './roll';
