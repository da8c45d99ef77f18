import { readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import type { Parsed } from '../read/source';
import { quote, suggest } from '../read/suggest';

export type FileFinder = (reference: string, from: string) => Parsed<string>;

export function isInside(folder: string, path: string) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/**
 * Finds the file that a content file refers to: beside it, or under `static/` after a slash.
 * Names must match in letter case on every system, because they must on the host.
 */
export function createFileFinder(root: string): FileFinder {
  const listings = new Map<string, Map<string, string>>();

  /** By composed name, since macOS may store an accent apart from its letter. */
  function namesIn(folder: string) {
    let names = listings.get(folder);
    if (!names) {
      const found = readdirSync(resolve(root, folder));
      names = new Map(found.map((name) => [name.normalize('NFC'), name]));
      listings.set(folder, names);
    }
    return names;
  }

  function find(reference: string, from: string): Parsed<string> {
    const inStatic = reference.startsWith('/');
    let path = inStatic ? '.' : posix.dirname(from);
    const wanted = posix.normalize(
      `${inStatic ? 'static' : '.'}/${reference.replaceAll('\\', '/')}`,
    );
    // A single file may be checked wherever it lies.
    const bounds = inStatic ? ['static'] : from.startsWith('content/') ? ['content'] : [];
    const outside = {
      problem: `${quote(reference)} leads out of ${bounds.join()}/. Put the file beside this one, or in static/ and start its path with a slash.`,
    };
    if (bounds.some((folder) => !isInside(resolve(root, folder), resolve(root, path, wanted))))
      return outside;

    for (const part of wanted.split('/').filter((name) => name && name !== '.')) {
      const name = part === '..' ? part : namesIn(path).get(part);
      if (!name) {
        const place = inStatic ? 'in static/' : 'beside this one';
        const fix = suggest(part, namesIn(path).keys(), 'Add it, or correct the name.');
        return { problem: `there is no file ${quote(reference)} ${place}. ${fix}` };
      }
      path = posix.join(path, name);
    }
    const real = realpathSync.native(resolve(root, path));
    if (bounds.some((folder) => !isInside(realpathSync.native(resolve(root, folder)), real)))
      return outside;
    return statSync(real).isFile()
      ? { value: path }
      : { problem: `${quote(reference)} is a folder. Name a file in it.` };
  }

  return (reference, from) => {
    try {
      return find(reference, from);
    } catch (error) {
      return {
        problem: `${quote(reference)} cannot be opened (${(error as NodeJS.ErrnoException).code}). Check its path and permissions.`,
      };
    }
  };
}
