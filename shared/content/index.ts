export { CALENDAR_PRESETS } from './calendars';
export { newCampaign, STARTING_LIBRARY } from './newCampaign';
export { quickStarts } from './quickStarts';
export { rulebook } from './rulebook';
export type { RuleSource } from './rulebook/lines';
export { sampleCampaign } from './sample/campaign';
