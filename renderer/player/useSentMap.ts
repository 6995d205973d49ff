import { useEffect, useState } from 'react';
import { diff } from '#shared/core';
import type { Campaign, Grid, Point } from '#shared/model';
import { type Cut, CUT_SIDE, cutsForPlayers, mapForPlayers } from '#shared/views/player';
import { type Box, boxOfPicture } from '#shared/world';
import { maskPicture, type PicturePiece } from '../map';
import { usePicture } from '../store';
import type { Piece, SentMap } from './map-channel';

const pieces = new WeakMap<Cut, Promise<Piece>>();

function square({ x, y }: Point, side: number): Box {
  return { left: x, top: y, right: x + side, bottom: y + side };
}

async function cutOut(whole: PicturePiece, grid: Grid, { from, at, side, hexes }: Cut): Promise<Piece> {
  const blob = await maskPicture(whole, square(from, side), CUT_SIDE, grid, hexes);
  return { id: crypto.randomUUID(), box: square(at, side), blob };
}

/** The one way from the picture to the players. Only the squares that have changed are cut again. */
async function piecesOf(campaign: Campaign, blob: Blob, signal: AbortSignal): Promise<Piece[]> {
  const { map } = campaign.world;
  if (!map?.picture) return [];
  const whole = { key: map.picture.hash, blob, box: boxOfPicture(map.picture) };
  const done: Piece[] = [];
  // One at a time, so that the GM's own map is still painted meanwhile.
  for (const cut of cutsForPlayers(campaign)) {
    if (signal.aborted) break;
    const piece = pieces.get(cut) ?? cutOut(whole, map.grid, cut);
    pieces.set(cut, piece);
    try {
      done.push(await piece);
    } catch (error) {
      pieces.delete(cut);
      throw error;
    }
  }
  return done;
}

/** A group's map with its pieces of the picture. It stays as it was while those are cut, and is undefined at first. */
export function useSentMap(campaign: Campaign | undefined): SentMap | null | undefined {
  const [sent, setSent] = useState<SentMap | null>();
  const picture = usePicture(campaign?.world.map?.picture?.hash);
  useEffect(() => {
    if (!campaign || picture === 'loading') return undefined;
    const stop = new AbortController();
    async function make(of: Campaign): Promise<void> {
      // Without its picture, the land is drawn.
      const cut = picture instanceof Blob && (await piecesOf(of, picture, stop.signal).catch(reportError));
      if (stop.signal.aborted) return;
      const map = mapForPlayers(of, Array.isArray(cut));
      // A map like the last is neither sent nor drawn again.
      const next = map && { ...map, pieces: Array.isArray(cut) ? cut : [] };
      setSent((last) => (last && next && !diff(last, next) ? last : next));
    }
    make(campaign).catch(reportError);
    return () => stop.abort();
  }, [campaign, picture]);
  return campaign && sent;
}
