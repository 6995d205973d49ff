import { parse, YAMLError } from 'yaml';
import { whereBroken } from '../../engine/syntax';
import { refusePast, Unreadable } from '../limits';

/** The data of a Foundry pack's source file, or undefined if the text is not one. */
export function readPackSource(text: string): unknown {
  if (!/^results: *\n *- +\w+:/m.test(text) || !/^(?:name|formula):/m.test(text)) return undefined;
  refusePast('yaml', text.length, 'characters of YAML');
  try {
    // Repeated keys and aliases are both looked up in quadratic time, and a pack has neither.
    return parse(text, { uniqueKeys: false, maxAliasCount: 0, prettyErrors: false, logLevel: 'error' });
  } catch (error) {
    const place = whereBroken(text, error instanceof YAMLError ? error.pos[0] : undefined);
    throw new Unreadable(`This YAML is damaged${place || ' or cut short'}.`);
  }
}
