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
export {
  fold,
  groupBy,
  hasWords,
  meanLength,
  nameKey,
  oneLine,
  phrases,
  quote,
  share,
  simplified,
  tidy,
  wordsSought,
} from './tidy';
export { FORMULA, writeCsv } from './write-csv';
