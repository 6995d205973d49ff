export { type Account, accountInWords } from './account';
export { BARS_TO_CATCHING, type BarToCatching, stakeInWords } from './ailments';
export { OUTCOME_NAMES } from './checks';
export { midSentence, THE_PARTY } from './declare';
export {
  type Consequence,
  consequenceInWords,
  entryText,
  eventOf,
  type EventType,
  type FactsOf,
  type JournalEvent,
  resultsOf,
  wordingOf,
} from './events';
export { fighting, partyDoes, quoted, sighting, type Telling, tellingOf } from './story';
export { goods, type MarchWorking, TEMPERATURE_NAMES, weatherInWords } from './travel';
export type { LostEnding } from './navigation';
export { OFFSTAGE } from './declare';
export { STRENGTH_NAMES } from './encounters';
export { aftermath } from './story';
