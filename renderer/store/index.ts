export * from './actions';
export { formatSavedAt } from './context';
export * from './hooks';
export { host } from './host';
export {
  amendEntry,
  currentCampaign,
  currentHistory,
  currentLastStep,
  dispatch,
  isCampaignOpen,
  redo,
  beforeClockRan,
  undo,
  viewGroup,
} from './instance';
export { RECENT_ENTRIES } from './journal';
export { useKept, useKeptForNow } from './kept';
export { keepLastStep, replayLastStep } from './last-step';
export { Later, onLag, useIsLagging } from './later';
export { contentsOf, readPicked } from './picked';
export { keepCarried, keepPicture, pictureOf, saveCarrying, usePicture } from './picture-access';
export { saveStateOf } from './save-state';
export type { StoredEntry } from './state';
