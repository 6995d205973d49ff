export { Afflictions } from './Afflictions';
export { ailmentsScreen } from './AilmentsScreen';
export { ConditionDialog } from './dialogs/ConditionDialog';
export { HealthDialog } from './dialogs/HealthDialog';
export { PoisonDialog } from './dialogs/PoisonDialog';
