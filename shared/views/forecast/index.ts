export { added, differ } from './counts';
export { diseasesToCourt } from './diseases-ahead';
export type { Estimate } from './estimate';
export { battlefieldOf, fightOdds, type FightOdds, fightOddsInWords } from './fight-odds';
export { forecast, Forecaster } from './forecast';
export { leftOut } from './left-out';
export { type Moment, momentsAhead } from './look-ahead';
export { type JourneyPlan, planOf, purchasesAhead, rationsToBuy } from './plan';
export {
  barToForecast,
  catching,
  comeToTheSame,
  type ComparedPlan,
  firstChoices,
  isOpen,
  likelyDayOf,
  type PlanId,
  plansFor,
  priceInWords,
} from './plans';
export { precisionOf, precisionWithHunger } from './precision';
export { type Advice, isSafe, type Remedy, searchForRemedy } from './remedy';
export { isRunningLow } from './running-low';
export { outlooksOf, purseFor, type SplitCommand } from './split-ahead';
export {
  maySpread,
  type Span,
  SPANS,
  spreadPlayer,
  type SpreadTally,
  type TownOdds,
  townOddsOf,
} from './spread-odds';
export { adviceOf, adviceOnMontage, adviceUntil, outlookOfStop, type StayAdvice } from './stays';
export { needsStocking, orderOf, stockingFor } from './stocking';
export { summarise } from './summarise';
export {
  barrierOf,
  chanceAllLive,
  chanceOfDeath,
  type CharacterForecast,
  type Forecast,
  type Harm,
  type LegForecast,
} from './summary';
export { mergeTallies, type Tally } from './tally';
export { answersAtTheGate } from './venture';
export { warningsOf } from './warnings';
