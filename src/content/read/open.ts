import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Diagnostic } from '../diagnostics';
import { limits } from '../limits';
import { decode } from './decode';
import { Source, type Memory } from './source';

/** Where files are read from, and where their problems are collected. */
export interface Project {
  root: string;
  diagnostics: Diagnostic[];
  memory?: Memory;
  /** Told of each file that is opened, for the cache. */
  onOpen?: (file: string, bytes: Buffer | undefined) => void;
}

/** Reports a problem with a file or folder as a whole. */
export const refuse = ({ diagnostics }: Project, file: string, message: string) =>
  new Source(file, '', diagnostics).error(0, message);

/** The same for what does not stop the build. */
export const advise = ({ diagnostics }: Project, file: string, message: string) =>
  new Source(file, '', diagnostics).warn(0, message);

export function explainFailure(error: unknown) {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT'
    ? 'this does not exist. Check the name, or restore it from version control.'
    : `this cannot be read (${code}). Check its permissions, and that no program has it locked.`;
}

export function readBytes(project: Project, file: string, most = limits.fileBytes) {
  try {
    const path = resolve(project.root, file);
    const stats = statSync(path);
    if (!stats.isFile()) return refuse(project, file, 'this is not a file. Name a file instead.');
    if (stats.size <= most) return readFileSync(path);
    return refuse(
      project,
      file,
      `the file is larger than the limit of ${most / 1024 ** 2} MB. Split it, and keep pictures in files of their own.`,
    );
  } catch (error) {
    return refuse(project, file, explainFailure(error));
  }
}

export function open(project: Project, file: string, bytes = readBytes(project, file)) {
  project.onOpen?.(file, bytes);
  if (bytes === undefined) return undefined;
  const read = () => decode(bytes);
  const { text, problem, encoding } = project.memory?.([bytes.toString('base64')], read) ?? read();
  const source = new Source(file, text, project.diagnostics, project.memory);
  if (problem) return source.error(problem.offset, problem.message);
  // After a code fence, the marks may be an example that the text is about.
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0 && !text.slice(0, conflict).includes('```')) {
    return source.error(
      conflict,
      'a merge conflict starts here. Keep one version, and delete the lines of <<<<<<<, ======= and >>>>>>>.',
    );
  }
  const accent = encoding === 'cp1252' ? text.search(/\P{ASCII}/u) : -1;
  if (accent >= 0) {
    source.warn(
      accent,
      'the file is not UTF-8, so it was read as Windows-1252. Check its accents and save it as UTF-8.',
    );
  }
  return source;
}
