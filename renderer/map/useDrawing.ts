import { type RefObject, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { recordOf } from '#shared/core';
import { useTheme } from '../ui';
import { Drawing, type Wanted } from './drawing';
import type { Features } from './features';
import { lettersOf, loadLettering } from './marks/lettering';
import { coloursIn } from './palette';
import type { MapScene } from './scene';

/** Draws a scene in a frame that has no other children. */
export function useDrawing(
  frame: RefObject<HTMLElement | null>,
  scene: MapScene,
  magnify = 1,
): [features: Features, draw: (wanted: Omit<Wanted, 'look'>) => void] {
  const [drawing] = useState(() => new Drawing());
  const theme = useTheme();
  const ratio = devicePixelRatio * magnify;
  const look = useMemo(() => ({ scene, colour: coloursIn(theme), ratio }), [scene, theme, ratio]);
  const letters = useMemo(() => lettersOf(scene.places), [scene.places]);

  useLayoutEffect(() => () => drawing.stop(), [drawing]);
  useEffect(() => {
    loadLettering(letters).then((isNew) => isNew && drawing.reletter(), reportError);
  }, [drawing, letters]);

  function draw(wanted: Omit<Wanted, 'look'>): void {
    const view = recordOf(['k', 'x', 'y', 'width', 'height'], (key) => wanted.view[key] / magnify);
    if (frame.current && view.width > 0) drawing.show(frame.current, { ...wanted, view, look });
  }

  return [drawing.features, draw];
}
