import { visit } from 'jsonc-parser';

/** Where a parser gave up, as words to follow "damaged". Its own message is for programmers. */
export function whereBroken(text: string, position: number | undefined): string {
  if (position === undefined || position >= text.trimEnd().length) return '';
  const before = text.slice(0, position);
  let line = 1;
  for (let at = before.indexOf('\n'); at >= 0; at = before.indexOf('\n', at + 1)) line++;
  return ` at line ${line}, column ${position - before.lastIndexOf('\n')}`;
}

/** What is wrong with text that `JSON.parse` refused. That does not always say where, so it is read again. */
export function jsonFault(text: string): string {
  if (!/[}\]]/.test(text.trimEnd().slice(-1))) return 'cut short';
  let position: number | undefined;
  function onError(_code: unknown, offset: number): never {
    position = offset;
    throw new Error('The first fault is enough.');
  }
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Nesting past the depth of the stack ends here too, with no position.
  }
  return `damaged${whereBroken(text, position) || ' or cut short'}`;
}
