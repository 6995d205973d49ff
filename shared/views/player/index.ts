export { type Cut, CUT_SIDE, cutsForPlayers } from './cuts';
export { livedBy, publicEntries, type PublicEntry } from './entries';
export { mapForPlayers, type PlayerMap } from './map';
export { type MomentShown, nextMomentShown } from './moment';
export { isFeedFull, latestTold, type PlayerView, projectForPlayers } from './project';
