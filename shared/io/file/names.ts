/** Leaves room for the number, within the limit on a campaign's name. */
const LONGEST_BEFORE_NUMBER = 195;

/** `name`, with a number after it if one of the other campaigns is called that. */
export function freeName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name.slice(0, LONGEST_BEFORE_NUMBER)} ${number}`;
  return free;
}
