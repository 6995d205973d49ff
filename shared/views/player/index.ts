export { livedBy, publicEntries, type PublicEntry } from './entries';
export { type MomentShown, nextMomentShown } from './moment';
export { isFeedFull, latestTold, type PlayerView, projectForPlayers } from './project';
