import { checkAcrossFiles } from './checks';
import { inOrder, isError } from './diagnostics';
import type { Content, Diagnostic, Site } from './model';
import { listFolder, stemOf, syntaxOf } from './read/discover';
import type { Reading } from './read/reading';
import { readSiteFiles, type LoadOptions } from './read/site-files';
import { fold } from './read/suggest';
import { surveyContent, type Survey } from './survey';

export type { LoadOptions };

const valuesOf = (readings: Record<string, Reading>) =>
  Object.fromEntries(Object.entries(readings).map(([name, { value }]) => [name, value]));

/**
 * Reads and checks everything under `content/`. `content` is absent if there is any error.
 * `extraCheck` may report more, as the launch check does.
 */
export function loadContent(
  options: LoadOptions,
  extraCheck?: (survey: Survey) => void,
): { content?: Content; diagnostics: Diagnostic[] } {
  const survey = surveyContent(options);
  checkAcrossFiles(survey);
  extraCheck?.(survey);
  const diagnostics = inOrder(survey.diagnostics);
  if (diagnostics.some(isError)) return { diagnostics };

  const { files, wording, records, routes, today, preview, unpublished } = survey;
  const heldBack = preview ? [] : [...unpublished].map(([file, reason]) => ({ file, reason }));
  // With no error reported, every file has its value.
  const content = {
    ...valuesOf(files),
    wording: valuesOf(wording),
    records,
    heldBack,
    routes,
    today,
  } as Content;
  return { content, diagnostics };
}

/** Reads only `site.yaml`, and the plans that its placeholders may name. */
export function loadSite(options: LoadOptions): { site?: Site; diagnostics: Diagnostic[] } {
  const project = { root: options.root ?? process.cwd(), diagnostics: [] };
  const names = listFolder(project, 'content').map(({ name }) => name);
  const fileOf = (wanted: string) =>
    `content/${names.find((name) => syntaxOf(name) === 'yaml' && fold(stemOf(name)) === wanted) ?? `${wanted}.yaml`}`;
  const { site } = readSiteFiles(project, fileOf, options);
  const all = inOrder(project.diagnostics);
  const diagnostics = site.value ? all.filter(({ file }) => file === site.source.file) : all;
  return diagnostics.some(isError) ? { diagnostics } : { site: site.value, diagnostics };
}
