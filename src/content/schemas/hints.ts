import { z } from 'zod';

/** What a schema alone does not say about the shape of a value once it has been read. */
export interface Hint {
  /** The name of a group that several schemas share, so that it is one type in the graph. */
  type?: string;
  /** The value is the slug of a node of this type. */
  linksTo?: string;
  /** An editor may leave it out, and the reader then works it out. */
  filled?: boolean;
  /** It is one of many under names that the editor chooses, which are read as slugs. */
  named?: boolean;
  /** Its name in the graph, where the key of the file would mislead. */
  renamed?: string;
}

export const hints = z.registry<Hint>();

export function hinted<Schema extends z.ZodType>(hint: Hint, schema: Schema) {
  hints.add(schema, hint);
  return schema;
}

export const filled = <Schema extends z.ZodType>(schema: Schema) =>
  hinted({ filled: true }, schema.optional());
