export { chanceOf, crossTraining, type Prospect, successesNeeded, teamChance } from './chances';
export { senseNeeded } from './circumstances';
export { BASE_ALERTNESS, modifiersOf, sheetBonus, skillFor, skillName, totalOf } from './modifiers';
export {
  modeOf,
  oddsOf,
  type PreparedTest,
  prepareAgain,
  prepareTest,
  reasonsOf,
  supportFrom,
} from './prepare';
export {
  damageAfterSave,
  dcMargin,
  isLowSuccess,
  mayRerollCheck,
  outcomesOf,
  sharesOfDamage,
  wantsSecondDie,
  wasSeen,
} from './reading';
export { d20, mayUseWillpower, rerollWithWillpower, rollTest, workingOf } from './roll';
export { choiceOf, type SubjectChoice, subjectOf, subjectOptions } from './subjects';
