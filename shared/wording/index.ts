export { OUTCOME_NAMES } from './checks';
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
export type { MarchWorking } from './travel';
