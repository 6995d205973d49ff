/** The names in a list as people write one: "Bryn, Cato and Dagny". Only the last "and" parts two. */
export function namesIn(typed: string): string[] {
  return typed.split(/,|(?:^|\s)(?:and|&)\s(?!.*(?:,|\s(?:and|&)\s))/).flatMap((name) => name.trim() || []);
}
