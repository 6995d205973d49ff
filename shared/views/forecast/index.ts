export { differ } from './counts';
export { forecast, Forecaster } from './forecast';
export { type Moment, momentsAhead } from './look-ahead';
export { type JourneyPlan, planOf, rationsToBuy } from './plan';
export { barToForecast, type ComparedPlan, firstChoices, type PlanId, plansFor } from './plans';
export { isRunningLow } from './running-low';
export { needsStocking, stockingFor } from './stocking';
export type { CharacterForecast, Forecast } from './summary';
export { warningsOf } from './warnings';
