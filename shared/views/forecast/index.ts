export { differ } from './counts';
export { battlefieldOf, fightOdds, type FightOdds, fightOddsInWords } from './fight-odds';
export { forecast, Forecaster } from './forecast';
export { leftOut } from './left-out';
export { type Moment, momentsAhead } from './look-ahead';
export { type JourneyPlan, planOf, purchasesAhead, rationsToBuy } from './plan';
export {
  barToForecast,
  comeToTheSame,
  type ComparedPlan,
  firstChoices,
  likelyDayOf,
  type PlanId,
  plansFor,
  priceInWords,
} from './plans';
export { precisionOf } from './precision';
export { type Advice, isSafe, type Remedy, searchForRemedy } from './remedy';
export { isRunningLow } from './running-low';
export { outlooksOf, purseFor, type SplitCommand } from './split-ahead';
export { adviceOf, adviceUntil, outlookOfStop, type StayAdvice } from './stays';
export { needsStocking, orderOf, stockingFor } from './stocking';
export { summarise } from './summarise';
export type { CharacterForecast, Forecast, Harm, LegForecast } from './summary';
export { mergeTallies, type Tally } from './tally';
export { warningsOf } from './warnings';
