export { rulesScreen } from './RulesScreen';
