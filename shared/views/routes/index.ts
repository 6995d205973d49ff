export { type Course, courseOf, type Milestones, milestonesOf } from './course';
export { type Danger, dangersOf } from './dangers';
export { destinationsOf } from './destinations';
export { likelyCountry, roadCountry } from './likely-country';
export { encounterOddsOn, paceOnPlan } from './on-the-plan';
export { aimedAt, type Goal, goingThrough, linesOf, type Preview, previewOf } from './preview';
export {
  deadlineAtStake,
  endAlike,
  type Merit,
  meritsOf,
  type Prospect,
  prospectOf,
  usualDelayOf,
} from './prospects';
export { type Reach, reachOf } from './reach';
export { type FirstChoice, firstChoiceOf } from './setting-out';
export { type KeyedHex, keyedHexAt, keyedHexCalled, keyedHexHere, nearestNotes } from './spots';
