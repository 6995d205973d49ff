import type { LucideIcon } from 'lucide-react';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Badge } from './mark';

const icons = new Map<LucideIcon, Badge['icon']>();

function outlineOf(shape: Element): string {
  const number = (name: string): number => Number(shape.getAttribute(name));
  const [across, down] = [number('r') || number('rx'), number('r') || number('ry')];
  const outlines: Partial<Record<string, string>> = {
    line: `M${number('x1')} ${number('y1')}L${number('x2')} ${number('y2')}`,
    polyline: `M${shape.getAttribute('points')}`,
    polygon: `M${shape.getAttribute('points')}Z`,
    rect: `M${number('x')} ${number('y')}h${number('width')}v${number('height')}h${-number('width')}Z`,
  };
  const ring = `M${number('cx') - across} ${number('cy')}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
  return shape.getAttribute('d') ?? outlines[shape.tagName] ?? ring;
}

/** Lucide gives its icons only as components, so one is rendered to read its lines. React must not be rendering. */
export function linesOfIcon(icon: LucideIcon): Badge['icon'] {
  const kept = icons.get(icon);
  if (kept) return kept;
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() => root.render(createElement(icon)));
  const lines = {
    name: String(icons.size),
    paths: Array.from(holder.querySelectorAll('svg > *'), outlineOf),
  };
  root.unmount();
  icons.set(icon, lines);
  return lines;
}
