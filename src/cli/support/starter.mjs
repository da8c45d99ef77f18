import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { project } from './install.mjs';

/** @type {{ name: string, files: string[] }} */
export const manifest = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));

/** Where the package carries the files that npm will not pack under their own names. */
export const SPARES = '.starter';

export const unpackable = ['package-lock.json', '.npmrc', '.gitignore', 'supabase/.gitignore'];

/** @param {string} file */
export const spareOf = (file) => join(project, SPARES, `${file.replace(/\W/g, '_')}.txt`);

/** A clone has the file itself, and an installed package has the spare. @param {string} file */
export const sourceOf = (file) => [join(project, file), spareOf(file)].find(existsSync);
