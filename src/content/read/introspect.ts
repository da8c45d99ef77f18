import { z } from 'zod';
import type { FieldFormat } from '../schemas/fields';
import { fold } from './suggest';

/** What the reader needs to know of a schema. */
interface Facts {
  /** Without `optional`, `default` and the like around it. */
  core: z.ZodType;
  required: boolean;
  format?: FieldFormat;
  /** Of a group: from each folded spelling to the field's name. */
  names: Map<string, string>;
}

// Other blog engines' names for the excerpt, in order of preference.
export const excerptNames = ['excerpt', 'description', 'summary'];

function unwrap(schema: z.core.$ZodType): z.ZodType {
  const { def } = schema as z.ZodType;
  if (schema instanceof z.ZodPipe) return unwrap(schema.in);
  return 'innerType' in def ? unwrap(def.innerType as z.ZodType) : (schema as z.ZodType);
}

const known = new WeakMap<z.core.$ZodType, Facts>();

export function factsOf(schema: z.core.$ZodType): Facts {
  let facts = known.get(schema);
  if (!facts) {
    const core = unwrap(schema);
    const fields = core instanceof z.ZodObject ? Object.keys(core.shape) : [];
    const extra = fields.includes('excerpt') ? excerptNames : [];
    facts = {
      core,
      required: schema._zod.optin === undefined,
      format: core.meta()?.format as FieldFormat | undefined,
      names: new Map([...fields, ...extra].map((name) => [fold(name), name])),
    };
    known.set(schema, facts);
  }
  return facts;
}

/** The values that an enum or a literal allows. */
export function choicesOf(core: z.ZodType) {
  if (core instanceof z.ZodEnum) return core.options.map(String);
  return core instanceof z.ZodLiteral ? [...core.values].map(String) : undefined;
}
