export { forecastAll, type Forecasts, useForecasts } from './forecasts';
export type { Sampling } from './sampling';
export { useWarmPool } from './warming';
export { useFightOdds } from './useFightOdds';
