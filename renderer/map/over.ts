import type { Box } from '#shared/world';
import { placeSigns } from './giving-way';

// What the page sets over a map. Names keep out from under whatever is `data-keeps-clear`, and whatever is
// `data-gives-way` keeps off the names.

/** From the page's pixels to those in which the map is drawn, where its frame is `inView`. */
function measurer(frame: HTMLElement, inView: Box): (element: Element) => Box {
  const { x, y, width } = frame.getBoundingClientRect();
  const scale = (inView.right - inView.left) / width;
  const across = (pixel: number): number => inView.left + (pixel - x) * scale;
  const down = (pixel: number): number => inView.top + (pixel - y) * scale;
  return (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left: across(left), top: down(top), right: across(right), bottom: down(bottom) };
  };
}

function over(frame: HTMLElement, selector: string): HTMLElement[] {
  return Array.from(frame.parentElement?.querySelectorAll<HTMLElement>(selector) ?? []);
}

export function coveredOn(frame: HTMLElement, inView: Box): Box[] {
  return over(frame, '[data-keeps-clear]').map(measurer(frame, inView));
}

/** Moves each sign off what is `taken`. One that is `optional` chooses last, and is hidden where there is no room. */
export function arrangeSigns(frame: HTMLElement, inView: Box, taken: () => Box[]): void {
  const signs = ['always', 'optional'].flatMap((kind) => over(frame, `[data-gives-way=${kind}]`));
  if (signs.length === 0) return;
  const boxOf = measurer(frame, inView);
  const claims = signs.map(({ parentElement, dataset }) => ({
    // Its anchor is where it would stand, whatever it was moved by last time.
    box: boxOf(parentElement as Element),
    isOptional: dataset.givesWay === 'optional',
  }));
  const shifts = placeSigns(claims, taken(), inView);
  signs.forEach(({ style }, index) => {
    const shift = shifts[index];
    style.translate = shift ? `${shift.x}px ${shift.y}px` : '';
    style.visibility = !shift && claims[index]?.isOptional ? 'hidden' : '';
  });
}
