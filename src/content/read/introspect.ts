import { z } from 'zod';
import type { FieldFormat } from '../schemas/fields';
import { hintOf, type Hint } from '../schemas/hints';
import { fold } from './suggest';

export type Schema = z.core.$ZodType;

/** The keys that an object or a record takes. */
export interface Group {
  fields: Record<string, z.ZodType>;
  /** Of the entries that stand beside the fields, under names of the editor's choice. */
  others?: z.ZodType;
  /** From each folded spelling to the field's name. */
  names: Map<string, string>;
}

/** Groups that one field chooses between, as a section's `type` does. */
export interface Variants {
  key: string;
  byName: Map<string, z.ZodObject>;
}

/** What a schema says of its value. A single value has no `element`, `group` or `variants`. */
interface Facts {
  /** Without `optional`, `default` and the like around it. */
  core: z.ZodType;
  required: boolean;
  format?: FieldFormat;
  markup?: Hint['markup'];
  hint: Hint;
  /** The values that an enum or a literal allows. */
  choices?: string[];
  /** Of the items of a list. */
  element?: z.ZodType;
  group?: Group;
  variants?: Variants;
}

// Other blog engines' names for the excerpt, in order of preference.
export const excerptNames = ['excerpt', 'description', 'summary'];

function unwrap(schema: Schema): z.ZodType {
  const { def } = schema as z.ZodType;
  if (schema instanceof z.ZodPipe) return unwrap(schema.in);
  return 'innerType' in def ? unwrap(def.innerType as z.ZodType) : (schema as z.ZodType);
}

function groupFrom(fields: Group['fields'], others?: Schema): Group {
  const names = [...Object.keys(fields), ...(fields.excerpt ? excerptNames : [])];
  return {
    fields,
    others: others instanceof z.ZodNever ? undefined : (others as z.ZodType | undefined),
    names: new Map(names.map((name) => [fold(name), name])),
  };
}

function variantsFrom({ def: { discriminator: key }, options }: z.ZodDiscriminatedUnion): Variants {
  const named = (options as z.ZodObject[]).flatMap((option) =>
    (factsOf(option.shape[key] as Schema).choices ?? []).map((name) => [name, option] as const),
  );
  return { key, byName: new Map(named) };
}

function structureOf(core: z.ZodType): Partial<Facts> {
  if (core instanceof z.ZodEnum) return { choices: core.options.map(String) };
  if (core instanceof z.ZodLiteral) return { choices: [...core.values].map(String) };
  if (core instanceof z.ZodArray) return { element: core.element as z.ZodType };
  if (core instanceof z.ZodObject) return { group: groupFrom(core.shape, core.def.catchall) };
  if (core instanceof z.ZodRecord) return { group: groupFrom({}, core.valueType) };
  return core instanceof z.ZodDiscriminatedUnion ? { variants: variantsFrom(core) } : {};
}

const known = new WeakMap<Schema, Facts>();

export function factsOf(schema: Schema): Facts {
  let facts = known.get(schema);
  if (!facts) {
    const core = unwrap(schema);
    facts = {
      core,
      required: schema._zod.optin === undefined,
      format: core.meta()?.format as FieldFormat | undefined,
      markup: hintOf(core).markup,
      hint: hintOf(schema),
      ...structureOf(core),
    };
    known.set(schema, facts);
  }
  return facts;
}
