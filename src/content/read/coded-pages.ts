import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';

const FOLDER = 'src/pages';

/** The pages with a fixed address that developers wrote. A name that starts with `_` is no page. */
export function codedPages(root: string) {
  const folder = join(root, FOLDER);
  const names = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return names.flatMap((name) => {
    const parts = name.split(sep).join('/');
    const stem = /^((?:[^\W_][\w-]*\/)*[^\W_][\w-]*)\.[jt]sx?$/.exec(parts)?.[1];
    return stem ? { file: `${FOLDER}/${parts}`, path: `/${stem}/`.replace(/\/index\/$/, '/') } : [];
  });
}
