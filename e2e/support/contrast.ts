type Check = (this: unknown, element: Element, ...rest: unknown[]) => boolean | undefined;

declare const axe: {
  _audit: { rules: { id: string; matches: Check }[]; checks: Record<'color-contrast', { evaluate: Check }> };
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

  function lookOf(element: Element): string {
    const { color, fontSize, fontWeight, textShadow } = getComputedStyle(element);
    const classes = [element, element.parentElement].map((each) => each?.getAttribute('class'));
    return [...classes, color, fontSize, fontWeight, textShadow, layersUnder(element)].join('|');
  }

  const passed = new Set<string>();
  const { rules, checks } = axe['_audit'];

  // Axe is slow even to decide what needs measuring. It too takes only fields, and elements with text of their own.
  const rule = rules.find(({ id }) => id === 'color-contrast')!;
  const needsMeasuring = rule.matches;
  rule.matches = function (element, ...rest) {
    const hasText =
      element.matches('input, select, textarea') ||
      [...element.childNodes].some((node) => node instanceof Text);
    return hasText && !passed.has(lookOf(element)) && needsMeasuring.call(this, element, ...rest);
  };

  const check = checks['color-contrast'];
  const measure = check.evaluate;
  check.evaluate = function (element, ...rest) {
    const look = lookOf(element);
    if (passed.has(look)) return true;
    const verdict = measure.call(this, element, ...rest);
    // Hidden text passes unmeasured.
    if (verdict && axe.commons.dom.isVisibleOnScreen(element)) passed.add(look);
    return verdict;
  };
}
