export { BeingSections } from './BeingSections';
export { Columns } from './Columns';
export { ImportDialog } from './ImportDialog';
export { IntakeFields, SourceSections } from './IntakeFields';
export { Problems } from './Problems';
export { SourceAccount } from './SourceAccount';
export { useCatch } from './useCatch';
export { type Brought, useIntake } from './useIntake';
