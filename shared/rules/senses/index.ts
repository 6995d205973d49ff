export { blindedBy, lightFor, sceneLight, seesThroughDark } from './light';
export { SENSES, senseUses } from './senses';
