import { type RefObject, useLayoutEffect, useRef } from 'react';

const SMALLEST = 0.45;
const STEP = 0.05;

/**
 * Nobody can scroll a television, so this lowers an element's `--fit`, by which its type is scaled, until it
 * ends within the window, and within the nearest element that is `data-holds-fit`.
 */
export function useFit<Fitted extends HTMLElement>(): RefObject<Fitted | null> {
  const ref = useRef<Fitted>(null);
  useLayoutEffect(() => {
    function fit(): void {
      for (let scale = 1; ref.current && scale >= SMALLEST; scale -= STEP) {
        ref.current.style.setProperty('--fit', String(scale));
        const room = ref.current.closest('[data-holds-fit]')?.getBoundingClientRect().bottom ?? Infinity;
        if (ref.current.getBoundingClientRect().bottom <= Math.min(room, innerHeight * 0.98)) return;
      }
    }
    fit();
    addEventListener('resize', fit);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      removeEventListener('resize', fit);
      document.fonts.removeEventListener('loadingdone', fit);
    };
  });
  return ref;
}
