import type { z } from 'zod';
import type { Settings } from '../../settings';
import type { Site } from '../model';
import { plansSchema } from '../schemas/plans';
import { siteSchema } from '../schemas/site';
import { blogSchema } from '../schemas/catalogues';
import { dayIn } from './dates';
import { open, type Project } from './open';
import { createLookup } from './placeholder-values';
import { fieldAt, offsetOf, readTree, type Reading } from './reading';
import { parseCategory } from './scalars';
import { Source } from './source';
import { quote, suggest } from './suggest';
import type { Vocabulary } from './walk';
import { parseYaml } from './yaml';

export interface LoadOptions {
  /** The project folder. */
  root?: string;
  settings: Pick<Settings, 'SITE_URL' | 'GATSBY_WEB_APP_URL' | 'PREVIEW'>;
  now?: Date;
}

function parseFile(project: Project, file: string) {
  const source = open(project, file);
  return {
    source: source ?? new Source(file, '', project.diagnostics),
    tree: source && parseYaml(source),
  };
}

export function readYamlFile<Schema extends z.ZodType>(
  project: Project,
  file: string,
  schema: Schema,
  vocabulary: Vocabulary,
) {
  const { source, tree } = parseFile(project, file);
  return readTree(source, tree, schema, vocabulary);
}

function todayIn(reading: Reading, now: Date) {
  const { value: zone, offset = 0 } = fieldAt(reading, 'timezone') ?? {};
  if (typeof zone !== 'string') return undefined;
  try {
    return dayIn(zone, now);
  } catch {
    const fix = suggest(
      zone,
      Intl.supportedValuesOf('timeZone'),
      'Write it like America/Chicago, Europe/Berlin or UTC.',
    );
    return reading.source.error(offset, `${quote(zone)} is not a time zone. ${fix}`);
  }
}

/** Reads the two files that placeholders come from. `fileOf` finds a file by its bare name. */
export function readSiteFiles(
  project: Project,
  fileOf: (name: string) => string,
  { settings, now = new Date() }: LoadOptions,
) {
  const siteFile = parseFile(project, fileOf('site'));
  const plansFile = parseFile(project, fileOf('plans'));
  const lookup = createLookup(
    { site: siteFile, plans: plansFile },
    { 'site.url': settings.SITE_URL, 'site.appUrl': settings.GATSBY_WEB_APP_URL },
  );
  const site = readTree(siteFile.source, siteFile.tree, siteSchema, { lookup });
  const plans = readTree(plansFile.source, plansFile.tree, plansSchema, { lookup });

  const [url = '', appUrl = '', loginUrl = ''] = ['url', 'appUrl', 'loginUrl'].map((name) =>
    lookup(`site.${name}`, () => undefined),
  );
  for (const [name, address] of Object.entries({ url, appUrl })) {
    if (site.value && /[?#\s]|\/\/[^/]*@/.test(address)) {
      site.source.error(
        offsetOf(site, name),
        `"${name}" must have no query, fragment, space or password. Remove that part.`,
      );
    }
  }
  const value: Site | undefined = site.value && { ...site.value, url, appUrl, loginUrl };
  return { lookup, site: { ...site, value }, plans, today: todayIn(site, now) };
}

/** The blog's default category can only be matched once its own list has been read. */
export function readBlog(project: Project, file: string, vocabulary: Vocabulary) {
  const blog = readYamlFile(project, file, blogSchema, vocabulary);
  if (!blog.value) return blog;
  const { value, problem } = parseCategory(blog.value.defaultCategory, blog.value.categories);
  if (problem === undefined) blog.value.defaultCategory = value;
  else blog.source.error(offsetOf(blog, 'defaultCategory'), problem);
  return blog;
}
