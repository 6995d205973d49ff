import { useEffect } from 'react';
import type { Failure } from '#shared/host';
import type { Picture } from '#shared/model';
import { messageOf } from './context';
import { useStorage } from './hooks';
import { theContext } from './instance';
import * as pictures from './pictures';

/** Checks and stores a picture, so that a command can then name it. A failure reads on from "It was not added." */
export function keepPicture(blob: Blob): Promise<Picture | Failure> {
  return pictures.keepPicture(theContext(), blob).catch((error: unknown) => ({ failure: messageOf(error) }));
}

export function pictureOf(hash: string): Promise<Blob | 'missing'> {
  return pictures.findPicture(theContext(), hash);
}

/** Null without a hash. It is the same blob each time, and a missing picture appears once it is mended. */
export function usePicture(hash: string | undefined): Blob | 'loading' | 'missing' | null {
  const found = useStorage((state) => (hash === undefined ? null : (state.pictures[hash] ?? 'loading')));
  useEffect(() => {
    if (hash !== undefined && found === 'loading') pictureOf(hash).catch(reportError);
  }, [hash, found]);
  return found;
}
