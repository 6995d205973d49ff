export { publicEntries, type PublicEntry } from './entries';
export { follow, type Following } from './follow';
export { isFeedFull, latestTold, type PlayerView, projectForPlayers } from './project';
