export { bundle, type Contents, unbundle } from './bundle';
export type { Difference } from './differences';
export {
  addEdit,
  compareEdits,
  type Descent,
  type Edits,
  editsSchema,
  holdsAll,
  revisionOf,
  supersedes,
} from './edits';
export { type CampaignCopy, type CampaignHead, FORMAT_VERSION } from './format';
export { NOT_UTF8, type Unreadable } from './migrations';
export { freeName } from './names';
export { isOwnRecord } from './pack-identity';
export { PACK_LISTS, packKey, packNoun } from './pack-links';
export { type Offer, offerOf } from './pack-offer';
export type { Keep, Offered } from './pack-records';
export { gatherPack, type Pack, PACK_SETTINGS, readPackFile, writePackFile } from './pack';
export { entriesOf, linesOf, PAGE_SIZE, pageCount, toPages } from './pages';
export { checkPicture, DAMAGED_PICTURE, mustBeSmallEnough, PICTURE_EXTENSIONS } from './picture';
export { describeProblems } from './problems';
export { type CampaignFile, checkCampaign, checkPage, readCampaignFile, readHeadLine } from './read';
export { inMegabytes, jsonInPieces, MAX_CAMPAIGN_SIZE, MAX_FILE_BYTES, sizeOf, tooLarge } from './size';
export { headOf, writeCampaignFile } from './write';
