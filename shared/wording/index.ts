export { type Account, accountInWords } from './account';
export { BARS_TO_CATCHING, type BarToCatching, stakeInWords } from './ailments';
export { OUTCOME_NAMES } from './checks';
export { midSentence, OFFSTAGE, THE_PARTY } from './declare';
export { countedByKind, STRENGTH_NAMES, tallied } from './encounters';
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
export type { LostEnding } from './navigation';
export { aftermath, fighting, partyDoes, quoted, sighting, type Telling, tellingOf } from './story';
export { gainsInWords, goods, type MarchWorking, TEMPERATURE_NAMES, weatherInWords } from './travel';
export { briefMinutes, LAMP_NAMES } from './inside';
export { countdown, plotEffectInWords } from './plots';
export { outbreakInWords } from './outbreaks';
export { gearAsGoods, gearInWords } from './things';
