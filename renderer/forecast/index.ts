export { forecastScreen } from './ForecastScreen';
