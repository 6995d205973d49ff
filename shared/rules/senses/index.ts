export { blindedBy, lightFor, piercesDark, sceneLight, whySenseless, whyUnaware } from './light';
export { SENSES, senseUses } from './senses';
export { inWatchOrder, isCampAsleep, keepHours, onWatch, sleepsInCamp, wakeCamp, watchesOf } from './watches';
