export { destinationsOf } from './destinations';
export { likelyCountry, roadCountry } from './likely-country';
