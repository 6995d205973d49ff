export { ExploreStrip, INSIDE_KEYS } from './ExploreStrip';
