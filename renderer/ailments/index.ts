export { Afflictions } from './Afflictions';
export { ailmentsScreen } from './AilmentsScreen';
export { ConditionDialog } from './acts/ConditionDialog';
export { HealthDialog } from './acts/HealthDialog';
export { PoisonDialog } from './acts/PoisonDialog';
