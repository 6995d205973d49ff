export { type Glance, groupsAtAGlance, waysToJoin } from './glance';
