export { follow, type Following } from './follow';
export { isFeedFull, latestTold, type PlayerView, projectForPlayers } from './project';
