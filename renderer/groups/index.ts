export { GroupBar } from './GroupBar';
export { GroupList } from './GroupList';
export { MeetingPrompt } from './MeetingPrompt';
export { OthersWaiting } from './OthersWaiting';
export { SPLIT_DIALOG } from './SplitDialog';
export { switchToNext } from './switch';
