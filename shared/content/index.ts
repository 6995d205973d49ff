export { CALENDAR_PRESETS } from './calendars';
export { isCloudy, isFogOrStorm } from './climates';
export { FAR_CREATURES } from './creatures/far';
export { newCampaign, STARTING_LIBRARY } from './newCampaign';
export { quickStarts } from './quickStarts';
export { rulebook } from './rulebook';
export { sampleCampaign } from './sample/campaign';
