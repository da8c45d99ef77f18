import { pageKinds, type PageKind } from '../kinds';
import { sourceLanguage } from '../language';
import type { PageRecord } from '../model';
import { documentParts, readBody, type Body } from './body';
import type { Shelf } from './collections';
import type { PageFile } from './discover';
import { splitFrontMatter } from './front-matter';
import { open, type Project } from './open';
import { addressOf } from './page-address';
import { fieldAt, offsetOf, readTree, type Reading } from './reading';
import type { Shared } from './shared-files';
import { Source } from './source';
import { parseYaml } from './yaml';

/** A page's file as far as it could be read. Even a faulty one keeps its address. */
export interface Page extends Reading<PageRecord> {
  kind: PageKind;
  path: string;
  body?: Body;
  shelf?: Shelf;
}

function parse(source: Source | undefined, kind: PageKind, { vocabulary }: Shared) {
  if (!source) return {};
  if (pageKinds[kind].syntax === 'yaml') return { tree: parseYaml(source) };
  const matter = splitFrontMatter(source);
  if (!matter) return {};
  return {
    tree: parseYaml(source, matter.start, matter.end),
    body: readBody(source, matter.bodyStart, vocabulary.lookup),
  };
}

function postDate(reading: Reading, inName: ReturnType<typeof addressOf>['dateInName']) {
  const fields = fieldAt(reading)?.value;
  // A date that could not be read is there as null, and is reported already.
  if (!fields || Object.hasOwn(fields, 'date')) return fieldAt(reading, 'date')?.value;
  if (inName)
    return inName.value ?? reading.source.error(0, `in the file's name, ${inName.problem}`);
  return reading.source.error(
    offsetOf(reading),
    '"date" is missing. Add a line such as date: 2026-03-01, or start the file\'s name with the date.',
  );
}

export function readPage(project: Project, pageFile: PageFile, shared: Shared): Page {
  const { kind, file, shelf } = pageFile;
  const opened = open(project, file);
  const source = opened ?? new Source(file, '', project.diagnostics);
  const { tree, body } = parse(opened, kind, shared);
  const reading = readTree(source, tree, pageKinds[kind].schema, shared.vocabulary);
  const { slug, path, dateInName } = addressOf(pageFile, reading);
  const dated = kind === 'post' || shelf?.dated;
  const date = dated ? postDate(reading, dateInName) : undefined;
  const page = { source, fields: reading.fields, kind, path, body, shelf };
  if (!reading.value || (dated && !date)) return page;

  const blog = shared.files.blog.value;
  const readTimeLabel = shared.wording.reading.value?.readTime ?? '';
  const record = {
    kind,
    file,
    ...(kind === 'post' && { date, category: blog?.defaultCategory, author: blog?.defaultAuthor }),
    ...(shelf && { date, collection: shelf.slug }),
    ...('bio' in reading.value && { title: reading.value.name, description: reading.value.bio }),
    ...reading.value,
    slug,
    lang: sourceLanguage,
    path,
    assets: {},
    ...(body && documentParts(body, reading.value, kind === 'doc' ? slug : '', readTimeLabel)),
  };
  return { ...page, value: record as PageRecord };
}
