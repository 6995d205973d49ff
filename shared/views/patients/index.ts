export { type Complaint, complaintsOf } from './complaints';
export { diseaseOdds } from './disease-odds';
export { freezingNow } from './freezing';
export { type Care, prognosisOf } from './prognosis';
