/** Gives a function that makes something of a record, and makes it again only when one of `inputs` has changed. */
export function keeper<Value>(): (owner: object, inputs: readonly unknown[], make: () => Value) => Value {
  const all = new WeakMap<object, { inputs: readonly unknown[]; value: Value }>();
  return (owner, inputs, make) => {
    let last = all.get(owner);
    if (last?.inputs.length !== inputs.length || last.inputs.some((input, at) => input !== inputs[at]))
      all.set(owner, (last = { inputs, value: make() }));
    return last.value;
  };
}

const owners = keeper<Map<string, object>>();

/** A stand-in record for something that has only a key, such as a block of hexes. It lasts as long as `parent`. */
export function ownerOf(parent: object, key: string): object {
  const all = owners(parent, [], () => new Map());
  const owner = all.get(key) ?? {};
  all.set(key, owner);
  return owner;
}
