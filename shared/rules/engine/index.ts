export { rollAmount } from './amount';
export { Journal, tagOf } from './journal';
export { fromLibrary, type RecordOn } from './library';
export {
  carryOn,
  everyGroup,
  groupsBeside,
  hasQuestions,
  holdClock,
  isWaiting,
  newId,
  type Play,
  type Luck,
  playOf,
  remember,
  somethingHappens,
} from './play';
export { ask, openPrompt, promptId, takePrompt } from './prompts';
