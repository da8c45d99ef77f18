import { z } from 'zod';
import { jsonSchemas } from '../../src/content/json-schemas';

const schemas = jsonSchemas();

function undescribed(node, path) {
  if (!(node instanceof Object)) return [];
  const bare = Object.entries(node.properties ?? {}).filter(([, field]) => !field.description);
  return [
    ...bare.map(([name]) => `${path}.${name}`),
    ...Object.entries(node).flatMap(([key, child]) => undescribed(child, `${path}.${key}`)),
  ];
}

test('every field has a description, and no format that an editor would not know', () => {
  expect(schemas.flatMap(({ name, schema }) => undescribed(schema, name))).toEqual([]);
  expect(JSON.stringify(schemas)).not.toContain('"format":"');
});

test('the schemas accept what the reader does, and refuse slips', () => {
  const page = z.fromJSONSchema(schemas.find(({ name }) => name === 'page').schema);
  const accepts = (fields) => page.safeParse({ title: 1.1, description: 'A', ...fields }).success;
  expect(
    accepts({
      draft: 'Yes',
      keywords: 'a, b',
      slug: null,
      sections: [{ type: 'CTA', heading: 404 }],
    }),
  ).toBe(true);
  expect(
    [{ draft: 'maybe' }, { titel: 'A' }, { sections: [{ type: 'cta' }] }].map(accepts),
  ).toEqual([false, false, false]);
});
