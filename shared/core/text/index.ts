export { groupBy, meanLength, share } from './lists';
export {
  asEntities,
  entity,
  htmlToText,
  type Mention,
  type OnMention,
  stripMarkup,
  withoutHidden,
  withoutNoteMarks,
} from './markup';
export {
  AND_DOWN,
  AND_UP,
  DASH,
  extent,
  fromDateSerial,
  LARGEST_FACE,
  type Range,
  rangeText,
  plainNumber,
  readRange,
  readWeight,
  type WrittenRange,
} from './range';
export { fold, hasWords, nameKey, oneLine, phrases, quote, simplified, tidy, wordsSought } from './tidy';
export { FORMULA, writeCsv } from './write-csv';
