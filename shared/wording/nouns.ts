/** A word that ends in a lone "s" is taken to be plural. */
const PLURAL_ALREADY = /(cattle|men|people|children|mice|geese|oxen|[^su]s)$/i;

/** The first that fits is used. */
const PLURALS: [RegExp, string][] = [
  [PLURAL_ALREADY, '$&'],
  [/(folk|kin|sheep|deer|fish|pike|elk|moose|bison|swine|dead|spawn|gear|fuel|firewood|armour)$/i, '$&'],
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

function partsOf(name: string): [noun: string, rest: string] | undefined {
  const [, noun, rest = ''] = NAME.exec(name) ?? [];
  return noun && !/\b(?:\w|the|and?)\b(?![’'])/i.test(noun.replaceAll(/[’']s\b/g, ''))
    ? [noun, rest]
    : undefined;
}

/** A name whose only capital is its first is no proper name. */
export function inSentence(name: string): string {
  return /.[A-Z]/.test(name) ? name : name.toLowerCase();
}

/** "a wolf", "an Athletics save", "a unicorn". */
export function withArticle(words: string): string {
  return `${/^(?!uni[^dmn]|us[eu]|eu|ewe|one\b)(?:[aeiou]|heir|hono|hour)/i.test(words) ? 'an' : 'a'} ${words}`;
}

/** One of a kind: "a wolf". A name that is plural, or that English may not suit, takes no article. */
export function oneOf(name: string): string {
  const [noun] = partsOf(name) ?? [];
  if (!noun) return name;
  return PLURAL_ALREADY.test(noun) ? inSentence(name) : withArticle(inSentence(name));
}

/** "3 wolves", "2 Knights of the Rose". A name that English endings may not suit keeps its form: "Dragon, red ×2". */
export function several(name: string, count: number): string {
  const [noun, rest] = partsOf(name) ?? [];
  if (!noun) return `${name} ×${count}`;
  const [ending, plural] = PLURALS.find(([one]) => one.test(noun)) as [RegExp, string];
  return `${count} ${inSentence(noun.replace(ending, plural) + rest)}`;
}
