export { forecastAll, type Forecasts, useForecasts } from './forecasts';
export type { Sampling } from './sampling';
