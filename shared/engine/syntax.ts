/** Where a parser gave up, as words to follow "damaged". Its own message is for programmers. */
export function whereBroken(text: string, position: number | undefined): string {
  if (position === undefined || position >= text.trimEnd().length) return '';
  const before = text.slice(0, position);
  let line = 1;
  for (let at = before.indexOf('\n'); at >= 0; at = before.indexOf('\n', at + 1)) line++;
  return ` at line ${line}, column ${position - before.lastIndexOf('\n')}`;
}

/** What is wrong with text that `JSON.parse` threw `error` at, as words to follow "It is". */
export function jsonFault(text: string, error: unknown): string {
  if (!/[}\]]/.test(text.trimEnd().slice(-1))) return 'cut short';
  const position = /position (\d+)/.exec(String(error))?.[1];
  const place = whereBroken(text, position === undefined ? undefined : Number(position));
  return place ? `damaged${place}` : 'damaged or cut short';
}
