export { teamPasses } from './attempts';
export { senseNeeded } from './circumstances';
export { modifiersOf, sheetBonus, skillFor, skillName, totalOf } from './modifiers';
export { oddsOf, type PreparedTest, prepareTest, reasonsOf, supportFrom } from './prepare';
export { mayUseWillpower, workingOf } from './roll';
export { chanceOf, crossTraining, type Prospect, type Route, successesNeeded, teamChance } from './chances';
export {
  damageAfterSave,
  isLowSuccess,
  dcMargin,
  mayRerollCheck,
  outcomesOf,
  wantsSecondDie,
} from './reading';
