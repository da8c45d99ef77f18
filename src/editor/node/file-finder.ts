import type { FileFinder } from '../../content/read/file-finder';

/** Stands for `content/read/file-finder.ts`. An upload is nowhere yet, so every file counts as found. */
export const createFileFinder = (): FileFinder => (reference) => ({ value: reference });
