import { type RefObject, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { recordOf } from '#shared/core';
import { useTheme } from '../ui';
import type { View } from '../viewport/useViewport';
import { Features } from './features';
import { type Look, Tiles } from './ground/tiles';
import { coloursIn } from './palette';
import type { MapLayer } from './pen';
import { drawScale } from './scale';
import type { MapScene } from './scene';
import { loadLettering } from './sprites';

/** Of each frame, for lettering new names. */
const LETTERING_MS = 3;

interface Wanted {
  view: View;
  look: Look;
  layers: readonly MapLayer[];
  marked: readonly string[];
}

/** Draws a canvas at most once a frame. Its parent is `aria-busy` until all is there. */
class Drawing {
  readonly features = new Features();
  private readonly tiles = new Tiles(() => this.again());
  private frame = 0;
  private shown?: [HTMLCanvasElement, Wanted];

  show(canvas: HTMLCanvasElement, wanted: Wanted): void {
    this.shown = [canvas, wanted];
    canvas.parentElement?.setAttribute('aria-busy', 'true');
    this.again();
  }

  again(): void {
    if (this.frame) return;
    this.frame = requestAnimationFrame((now) => {
      this.frame = 0;
      if (this.shown) this.draw(...this.shown, now);
    });
  }

  stop(): void {
    this.shown = undefined;
    this.tiles.clear();
  }

  private draw(canvas: HTMLCanvasElement, { view, look, layers, marked }: Wanted, now: number): void {
    const deadline = performance.now() + LETTERING_MS;
    const [width, height] = [Math.round(view.width * look.ratio), Math.round(view.height * look.ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d');
    if (!context) return;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    const awaited = this.tiles.draw(context, view, look, now);
    context.scale(look.ratio, look.ratio);
    const isLettered = this.features.draw(context, view, look, { layers, marked, deadline });
    drawScale(context, view, look);
    canvas.parentElement?.setAttribute('data-ground', this.tiles.state);
    if (awaited === 'rest' || !isLettered) this.again();
    else if (!awaited) canvas.parentElement?.setAttribute('aria-busy', 'false');
  }
}

export function lettersOf(places: MapScene['places']): string {
  const names = places.map(({ name }) => name).join('');
  // One plain letter stands for them all, as they are in one file of the typeface.
  return [...new Set(`A${names.replaceAll(/[ -~]+/g, '')}`)].join('');
}

export function useDrawing(
  scene: MapScene,
  magnify = 1,
): [
  canvas: RefObject<HTMLCanvasElement | null>,
  features: Features,
  draw: (wanted: Omit<Wanted, 'look'>) => void,
] {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [drawing] = useState(() => new Drawing());
  const theme = useTheme();
  const ratio = devicePixelRatio * magnify;
  const look = useMemo(() => ({ scene, colour: coloursIn(theme), ratio }), [scene, theme, ratio]);
  const letters = useMemo(() => lettersOf(scene.places), [scene.places]);

  useLayoutEffect(() => () => drawing.stop(), [drawing]);
  useEffect(() => {
    loadLettering(letters).then((isNew) => {
      if (!isNew) return;
      drawing.features.forget();
      drawing.again();
    }, reportError);
  }, [drawing, letters]);

  function draw(wanted: Omit<Wanted, 'look'>): void {
    const view = recordOf(['k', 'x', 'y', 'width', 'height'], (key) => wanted.view[key] / magnify);
    if (canvas.current && view.width > 0) drawing.show(canvas.current, { ...wanted, view, look });
  }

  return [canvas, drawing.features, draw];
}
