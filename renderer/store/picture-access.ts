import { useEffect } from 'react';
import type { Failure } from '#shared/host';
import type { Contents } from '#shared/io/file';
import type { Picture, WorldMap } from '#shared/model';
import * as carrying from './carrying';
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

export function saveCarrying(name: string, json: string, map: WorldMap | null | undefined): Promise<boolean> {
  return carrying.saveCarrying(theContext(), name, new Blob([json]), map);
}

export function keepCarried(map: WorldMap | null | undefined, picture: Contents['picture']): Promise<void> {
  return carrying.keepCarried(theContext(), map, picture);
}

/** Null without a hash. It is the same blob each time, and a missing picture appears once it is mended. */
export function usePicture(hash: string | undefined): Blob | 'loading' | 'missing' | null {
  const found = useStorage((state) => (hash === undefined ? null : (state.pictures[hash] ?? 'loading')));
  useEffect(() => {
    if (hash !== undefined && found === 'loading') pictureOf(hash).catch(reportError);
  }, [hash, found]);
  return found;
}
