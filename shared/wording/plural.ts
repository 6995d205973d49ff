/** The first that fits is used. A word that ends in a lone "s" is taken to be plural already. */
const PLURALS: [RegExp, string][] = [
  [
    /(folk|kin|sheep|deer|fish|pike|elk|moose|bison|swine|cattle|dead|spawn|men|people|children|mice|geese|oxen|[^su]s)$/i,
    '$1',
  ],
  [/\b(hu|sha|cai|talis)man$/i, '$&s'],
  [/(m)an$/i, '$1en'],
  [/\b(ox)$/i, '$1en'],
  [/\b(child)$/i, '$1ren'],
  [/(m|\bl)ouse$/i, '$1ice'],
  [/\b(g)oose$/i, '$1eese'],
  [/(l|war|thie|ea)f$|(wi|kni)fe$/i, '$1$2ves'],
  [/([^aeiou])y$/i, '$1ies'],
  [/(s|x|z|sh|(?<!ar)ch|hero|quito)$/i, '$1es'],
  [/$/, 's'],
];

/** Plain words, of which the last before any "of" or bracket is the noun. */
const NAME =
  /^([a-z][a-z’' -]*?[a-z])((?: (?:of|in|on|with|from) [a-z’' -]+|-(?:at|in|of)-[a-z-]+)?(?: \(.*\))?)$/i;

/** "3 wolves", "2 Knights of the Rose". A name that English endings may not suit keeps its form: "Dragon, red ×2". */
export function several(name: string, count: number): string {
  const [, noun, rest = ''] = NAME.exec(name) ?? [];
  if (!noun || /\b(?:\w|the|an)\b(?![’'])/i.test(noun.replaceAll(/[’']s\b/g, ''))) return `${name} ×${count}`;
  const [ending, plural] = PLURALS.find(([one]) => one.test(noun)) as [RegExp, string];
  const words = noun.replace(ending, plural) + rest;
  return `${count} ${/.[A-Z]/.test(name) ? words : words.toLowerCase()}`;
}
