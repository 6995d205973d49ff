/** A deep copy as a file would give it back: no draft, `undefined` or -0 gets into the campaign or journal. */
export function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** A JSON object, as opposed to a list or a simple value. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
