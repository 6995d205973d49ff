export { rollAmount } from './amount';
export { Journal } from './journal';
export { fromLibrary, type RecordOn } from './library';
export { carryOn, holdClock, isWaiting, newId, noteEvent, type Play, remember } from './play';
export { ask, openPrompt, promptId, takePrompt } from './prompts';
