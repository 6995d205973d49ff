export { type Applied, apply, type Command, type SingleCommand } from './apply';
export { teamPasses } from './attempts';
export { type Beginning, blankCampaign } from './blank';
export { runClock, step } from './clock';
export { type Side, sneaksOf } from './commands/fights';
export { barToTravel, LONGEST_PASSAGE_DAYS } from './commands/passing';
export { promptRules } from './prompts';
export { brokenReferences } from './references';
export { previewSave, secondDice, type WaitingRoll, waitingRolls, type WaitingSave } from './waiting';
