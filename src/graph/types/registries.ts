import { z } from 'zod';
import { factsOf } from '../../content/read/introspect';
import { hintOf } from '../../content/schemas/hints';
import { sectionSchema } from '../../content/schemas/sections';
import { wordingSchemas } from '../../content/schemas/wording';
import { camelCase, sectionTypeName, typeName } from './names';

const HEADER = `// Written by \`npm run schemas\`, from the schemas.\nimport { graphql } from 'gatsby';`;

const fragment = (text: string) => `export const fragment = graphql\`${text}\`;`;

const forPages = <Schema extends z.ZodType>(shape: Record<string, Schema>) =>
  Object.entries(shape).filter(([, schema]) => !hintOf(schema).built);

function everyField(shape: Record<string, z.ZodType>): string {
  const fields = forPages(shape).map(([key, schema]) => {
    const { core } = factsOf(schema);
    return camelCase(key) + (core instanceof z.ZodObject ? everyField(core.shape) : '');
  });
  return ` { ${fields.join(' ')} }`;
}

/** The source files that must name every section and every label, since a query has no wildcard. */
export function registries() {
  const types = sectionSchema.options.map(({ shape }) => shape.type.value).sort();
  const names = types.map(typeName);
  return {
    'src/sections/registry.ts': `${HEADER}
      ${names.map((name) => `import { ${name} } from './${name}';`).join('')}

      export const components = { ${types.map((type) => `${sectionTypeName(type)}: ${typeName(type)}`).join()} };

      ${fragment(`fragment AnySection on Section { __typename ...${names.join(' ...')} }`)}`,
    'src/components/wording.ts': `${HEADER}

      // prettier-ignore
      ${fragment(
        `fragment Wording on Wording {${forPages<z.ZodObject>(wordingSchemas)
          .map(([name, { shape }]) => `\n  ${name}${everyField(shape)}`)
          .join('')}\n}`,
      )}`,
  };
}
