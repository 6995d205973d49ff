export { marginOf } from './counts';
export { forecast, Forecaster } from './forecast';
export { type Moment, momentsAhead } from './look-ahead';
export { type JourneyPlan, planOf, type Shortfall } from './plan';
export { type ComparedPlan, firstChoices, type PlanId, plansFor } from './plans';
export { isRunningLow } from './running-low';
export { rationsToBuy, spareCoins, stockingFor } from './stocking';
export type { CharacterForecast, Forecast } from './summary';
