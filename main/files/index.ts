export { failureOf, ifPresent, readPickedFile, writeSafely } from './disk';
export { safeFileName, tagOf } from './names';
export { createFileService, type FileService } from './service';
