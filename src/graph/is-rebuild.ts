import { existsSync } from 'node:fs';

/** Whether this same code has been built here before. A change of code empties public/. */
export const isRebuild = () => existsSync('public/index.html');
