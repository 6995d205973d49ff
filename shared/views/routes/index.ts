export { destinationsOf } from './destinations';
export { likelyCountry } from './likely-country';
