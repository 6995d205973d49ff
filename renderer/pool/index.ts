export { forecastAll, useForecasts } from './forecasts';
export { useWarmPool } from './warming';
export { useFightOdds } from './useFightOdds';
export { useTownOdds } from './useTownOdds';
