export { adoption, type Choice, describeChoice } from './choices';
export { marginOf } from './counts';
export { forecast, Forecaster } from './forecast';
export { type Moment, momentsAhead } from './look-ahead';
export { type JourneyPlan, planJourney, type Shortfall } from './plan';
export { rationsToBuy, spareCoins, stockingFor } from './stocking';
export type { CharacterForecast, Forecast } from './summary';
