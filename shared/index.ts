// What other programs may call. The app itself imports each folder by name, as in `#shared/rules/travel`.
export { sampleCampaign } from './content';
export { diceOdds } from './core/dice';
export { readCampaignFile } from './io/file';
export { readCalendar, readCreatures, readParty, readTables, readWorld } from './io/import';
export { apply } from './play';
export { checkOdds } from './rules/rulesets';
export { formatDate } from './rules/time';
export { forecast } from './views/forecast';
export { diseaseOdds } from './views/patients';
export { measure } from './world';
