import { kindNames, pageKinds, type PageKind } from '../../content/kinds';
import { memoise } from '../../lib/memoise';

export const camelCase = (name: string) =>
  name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** `case-study` is `CaseStudy` in the graph. */
export const typeName = memoise((name) => camelCase(`-${name}`));

export const sectionTypeName = (type: string) => `${typeName(type)}Section`;

/** Each kind with its node type. */
export const kindTypes = kindNames.map((kind) => ({ kind, type: typeName(kind) }));

export const isDocument = (kind: PageKind) => pageKinds[kind].syntax === 'markdown';

/** The kind that content names in the plural, as in `of: guides`. */
export const kindCalled = (plural: string) =>
  kindNames.find((kind) => pageKinds[kind].plural === plural) as PageKind;
