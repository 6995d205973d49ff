export { KeepApartSwitch } from './KeepApart';
export { OutbreakMark, useOutbreakLayer, useStricken } from './marks';
export { OutbreakFigures } from './OutbreakFigures';
export { OutbreaksAt } from './OutbreakRow';
export { OutbreaksTab } from './OutbreaksTab';
export { StartOutbreakButton, StartOutbreakDialog } from './StartOutbreak';
