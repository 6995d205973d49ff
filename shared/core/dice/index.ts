export { type Dice, DiceError } from './dice';
export { findDice } from './find';
export { diceFor, USUAL_SIDES } from './fit';
export { type DiceOdds, diceOdds } from './odds';
export { asDice, diceProblem, knownDice, parseDice } from './parse';
export { droppedFaces, type Random, rollDice, rollDie } from './roll';
