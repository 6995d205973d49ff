export { rollAmount } from './amount';
export { Journal } from './journal';
export { carryOn, holdClock, isWaiting, newId, noteEvent, type Play, remember } from './play';
export { ask, openPrompt, promptId, takePrompt } from './prompts';
