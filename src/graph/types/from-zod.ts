import { z } from 'zod';
import { factsOf } from '../../content/read/introspect';
import { hintOf, type Hint } from '../../content/schemas/hints';
import { camelCase, typeName } from './names';

/** By name: a type with its directives, or the schema to derive that from. */
export type Fields = Record<string, string | z.ZodType>;

const byFormat: Record<string, [type: string, directive: string]> = {
  date: ['Date', '@dateformat'],
  image: ['Media', '@media'],
  file: ['Media', '@media'],
};

const about = (description?: string) => (description ? `${JSON.stringify(description)} ` : '');

/** Of a text, or of those in a list. */
function markupOf(schema: z.ZodType): Hint['markup'] {
  const { core, markup } = factsOf(schema);
  return core instanceof z.ZodArray ? markupOf(core.element as z.ZodType) : markup;
}

/** Collects GraphQL type definitions, with those of the groups and choices that they hold. */
export class TypeWriter {
  private readonly definitions = new Map<string, string>();

  /** `head` is such as `type Post implements Node`. Of two fields with one name, the later counts. */
  define(head: string, fields: Fields | Fields[], description?: string) {
    const [, name = ''] = head.split(' ');
    const lines = new Map(
      [fields]
        .flat()
        .flatMap(Object.entries<Fields[string]>)
        .map(([key, field]) =>
          typeof field === 'string' ? [key, `${key}: ${field}`] : this.field(name, key, field),
        ),
    );
    this.definitions.set(
      name,
      `${about(description)}${head} { ${[...lines.values()].join('\n')} }`,
    );
    return name;
  }

  toString() {
    return [...this.definitions.values()].join('\n');
  }

  private field(owner: string, key: string, schema: z.ZodType) {
    const { linksTo, renamed = camelCase(key) } = hintOf(schema);
    const { core, format = '' } = factsOf(schema);
    const [named, directive] = linksTo ? [linksTo, '@inLanguage'] : (byFormat[format] ?? []);
    const type = this.typeOf(schema, owner + typeName(key), named);
    const markup = markupOf(schema);
    const proxy = camelCase(key) === key ? '' : `@proxy(from: "${key}")`;
    const description = about(schema.description ?? core.description);
    return [
      renamed,
      `${description}${renamed}: ${type} ${proxy} ${directive ?? (markup ? `@${markup}Html` : '')}`,
    ] as const;
  }

  private typeOf(schema: z.ZodType, name: string, named?: string): string {
    const { filled, type: shared } = hintOf(schema);
    const type = named ?? this.coreTypeOf(factsOf(schema).core, shared ?? name);
    return schema instanceof z.ZodOptional && !filled ? type : `${type}!`;
  }

  private coreTypeOf(core: z.ZodType, name: string) {
    if (core instanceof z.ZodArray)
      return `[${this.typeOf(core.element as z.ZodType, name.replace(/s$/, ''))}]`;
    if (core instanceof z.ZodObject) return this.define(`type ${name}`, core.shape);
    if (core instanceof z.ZodDiscriminatedUnion) return name;
    if (core instanceof z.ZodRecord) return 'JSON';
    if (core instanceof z.ZodBoolean) return 'Boolean';
    if (core instanceof z.ZodNumber) return core.isInt ? 'Int' : 'Float';
    // GraphQL cannot spell a choice such as arrow-left, which therefore stays text.
    if (!(core instanceof z.ZodEnum) || core.options.some((value) => /\W|^\d/.test(`${value}`)))
      return 'String';
    this.definitions.set(name, `enum ${name} { ${core.options.join(' ')} }`);
    return name;
  }
}
