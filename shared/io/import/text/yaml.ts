import { parse, YAMLError } from 'yaml';
import { whereBroken } from '../../../core';
import { refusePast, Unreadable } from '../limits';

/** The data of a Foundry pack's source file, or undefined if the text is not one. */
export function readPackSource(text: string): unknown {
  if (!/^results: *\n *- +\w+:/m.test(text) || !/^(?:name|formula):/m.test(text)) return undefined;
  return parseYaml(text, 'This YAML');
}

/** `what` names the text in a refusal. */
export function parseYaml(text: string, what: string): unknown {
  refusePast('yaml', text.length, 'characters of YAML');
  try {
    // Repeated keys and aliases are both looked up in quadratic time, and neither has a use here.
    return parse(text, { uniqueKeys: false, maxAliasCount: 0, prettyErrors: false, logLevel: 'error' });
  } catch (error) {
    const place = whereBroken(text, error instanceof YAMLError ? error.pos[0] : undefined);
    throw new Unreadable(`${what} is damaged${place || ' or cut short'}.`);
  }
}
