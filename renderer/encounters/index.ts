export { encountersScreen } from './EncountersScreen';
export { EncounterPrompt } from './prompt/EncounterPrompt';
export { ENCOUNTER_KEYS } from './keys';
export { OwnGains } from './prompt/GivesAndTakes';
