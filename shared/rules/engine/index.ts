export { rollAmount } from './amount';
export { Journal } from './journal';
export { fromLibrary, type RecordOn } from './library';
export {
  carryOn,
  everyGroup,
  holdClock,
  isWaiting,
  newId,
  type Play,
  remember,
  somethingHappens,
} from './play';
export { ask, openPrompt, promptId, takePrompt } from './prompts';
