import type { z } from 'zod';
import { singleFiles } from '../kinds';
import type { Content } from '../model';
import { wordingSchemas } from '../schemas/wording';
import { shelvesOf, type Shelf } from './collections';
import type { Project } from './open';
import type { Reading } from './reading';
import { readBlog, readSiteFiles, readYamlFile, type LoadOptions } from './site-files';
import { Source } from './source';
import type { Vocabulary } from './walk';

type Readings<Values> = { [Name in keyof Values]: Reading<Values[Name]> };

/** The files that exist once. */
export interface Shared {
  files: Readings<Pick<Content, keyof typeof singleFiles>>;
  wording: Readings<Content['wording']>;
  vocabulary: Vocabulary;
  shelves: Shelf[];
  /** Absent if the site's time zone could not be read. */
  today?: string;
}

export const allShared = ({ files, wording }: Shared): Reading[] => [
  ...Object.values(files),
  ...Object.values(wording),
];

export function readShared(
  project: Project,
  found: Map<string, string>,
  options: LoadOptions,
): Shared {
  const fileOf = (name: string) => found.get(name) ?? `content/${name}.yaml`;
  const { lookup, site, plans, today } = readSiteFiles(project, fileOf, options);
  const blog = readBlog(project, fileOf('blog'), { lookup });
  const forms = readYamlFile(project, fileOf('forms'), singleFiles.forms, { lookup });
  const vocabulary = {
    lookup,
    categories: blog.value?.categories,
    forms: forms.value && Object.keys(forms.value),
  };

  const readAll = (
    schemas: Record<string, z.ZodType>,
    folder: string,
    done: Record<string, Reading> = {},
  ) =>
    Object.fromEntries(
      Object.entries(schemas).map(([name, schema]) => [
        name,
        done[name] ?? readYamlFile(project, fileOf(folder + name), schema, vocabulary),
      ]),
    );
  // Unlike the others, this file need not exist.
  const source = new Source(fileOf('collections'), '', project.diagnostics);
  const absent = !found.has('collections') && { collections: { source, value: {}, fields: [] } };
  const files = readAll(singleFiles, '', {
    site,
    plans,
    blog,
    forms,
    ...absent,
  }) as Shared['files'];
  return {
    files,
    shelves: shelvesOf(files.collections),
    wording: readAll(wordingSchemas, 'wording/') as Shared['wording'],
    vocabulary,
    today,
  };
}
