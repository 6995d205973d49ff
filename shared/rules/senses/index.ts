export { blindedBy, lightFor, piercesDark, sceneLight, whyUnaware } from './light';
export { SENSES, senseUses } from './senses';
