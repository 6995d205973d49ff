export { AddFoes } from './AddFoes';
export { BandsField } from './BandsField';
