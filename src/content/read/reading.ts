import type { z } from 'zod';
import { factsOf } from './introspect';
import { explainIssue } from './issues';
import type { Source } from './source';
import type { Node } from './tree';
import { startWalk, type Field, type Path, type Vocabulary } from './walk';

/** A file read against its schema. */
export interface Reading<Value = unknown> {
  source: Source;
  /** Absent if the file has a mistake. */
  value?: Value;
  /** Every value that could be read, even from a file that has a mistake. */
  fields: Field[];
}

export function fieldAt({ fields }: Pick<Reading, 'fields'>, ...path: Path) {
  return fields.find(
    (field) =>
      field.path.length === path.length && field.path.every((part, index) => part === path[index]),
  );
}

/** Where a value stands, or else the nearest group around it. */
export function offsetOf(reading: Pick<Reading, 'fields'>, ...path: Path): number {
  return (
    fieldAt(reading, ...path)?.offset ??
    (path.length > 0 ? offsetOf(reading, ...path.slice(0, -1)) : 0)
  );
}

export function readTree<Schema extends z.ZodType>(
  source: Source,
  tree: Node | undefined,
  schema: Schema,
  vocabulary: Vocabulary,
): Reading<z.output<Schema>> {
  if (!tree) return { source, fields: [] };
  const walk = startWalk(source, vocabulary);
  const { fields, failed } = walk;
  const input = walk.visit(tree, schema, []);
  if (input === undefined && factsOf(schema).required) {
    const [first = 'name'] = factsOf(schema).names.values();
    source.error(0, `the fields of this file are empty. Add them, starting with "${first}:".`);
    return { source, fields };
  }

  // Most schemas are used too few times to repay compiling them.
  const result = schema.safeParse(input, { reportInput: true, jitless: true });
  for (const issue of result.error?.issues ?? []) {
    const reported =
      failed.has('') ||
      issue.path.some((_, index) => failed.has(issue.path.slice(0, index + 1).join('.')));
    if (!reported) source.error(offsetOf(walk, ...issue.path), explainIssue(issue));
  }
  return { source, fields, value: failed.size > 0 ? undefined : result.data };
}
