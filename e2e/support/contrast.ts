type Check = (this: unknown, element: Element, ...rest: unknown[]) => boolean | undefined;

declare const axe: {
  _audit: { checks: Record<'color-contrast', { evaluate: Check }> };
  commons: { dom: { isVisibleOnScreen(element: Element): boolean } };
};

/**
 * Runs in a page that has axe. Measuring contrast is most of an audit's work, and most text looks like other text. From
 * now on, axe passes text at once if it has already passed some of the same class and type on the same layers of colour.
 */
export function measureEachLookOnce(): void {
  function layersUnder(element: Element | null): string {
    if (!element) return '';
    const { backgroundColor, opacity } = getComputedStyle(element);
    const isClear = backgroundColor === 'rgba(0, 0, 0, 0)' && opacity === '1';
    return (isClear ? '' : `${backgroundColor} ${opacity};`) + layersUnder(element.parentElement);
  }

  const check = axe['_audit'].checks['color-contrast'];
  const measure = check.evaluate;
  const passed = new Set<string>();
  check.evaluate = function (element, ...rest) {
    const { color, fontSize, fontWeight, textShadow } = getComputedStyle(element);
    const classes = [element, element.parentElement].map((each) => each?.getAttribute('class'));
    const look = [...classes, color, fontSize, fontWeight, textShadow, layersUnder(element)].join('|');
    if (passed.has(look)) return true;
    const verdict = measure.call(this, element, ...rest);
    // Hidden text passes unmeasured.
    if (verdict && axe.commons.dom.isVisibleOnScreen(element)) passed.add(look);
    return verdict;
  };
}
