import { Maximize, Minus, Plus } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { IconButton } from '../ui';
import type { Camera } from './useViewport';
import styles from './Viewport.module.css';

const STEP = 1.5;

export function zoomKeys(camera: Camera, fit: () => void): Partial<Record<string, () => void>> {
  const zoomIn = (): void => camera.zoomBy(STEP);
  return { '+': zoomIn, '=': zoomIn, '-': () => camera.zoomBy(1 / STEP), Home: fit };
}

interface ZoomButtonsProps {
  camera: Camera;
  onFit: () => void;
  /** More buttons, which go first. */
  children?: ReactNode;
}

export const ZoomButtons = memo(function ZoomButtons({
  camera,
  onFit,
  children,
}: ZoomButtonsProps): ReactNode {
  return (
    <div className={styles.zoom} data-keeps-clear>
      {children}
      <IconButton icon={Plus} label="Zoom in" repeats onPress={() => camera.zoomBy(STEP)} />
      <IconButton icon={Minus} label="Zoom out" repeats onPress={() => camera.zoomBy(1 / STEP)} />
      <IconButton icon={Maximize} label="Show the whole world" onPress={onFit} />
    </div>
  );
});
