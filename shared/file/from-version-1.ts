/** A file's JSON, of whatever version. */
export type Document = Record<string, unknown>;

/** Turns a campaign or a pack of version 1 into version 2, which so far only adds optional fields. */
export function fromVersion1(document: Document): Document {
  return document;
}
