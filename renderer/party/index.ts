export { partyScreen } from './PartyScreen';
