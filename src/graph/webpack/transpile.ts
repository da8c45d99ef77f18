import { existsSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { inEngine } from '../../lib/roots';
import { some, type Config } from './config';

const isIn = (folder: string, file: string) => file.startsWith(folder + sep);

/** Babel takes the queries out of a file, and the `Head` out of a page. Other code does without it. */
function isPlain(file: string) {
  const [source, runtime] = [inEngine('src'), resolve('.cache')];
  const isOurs = isIn(source, file) ? !isIn(join(source, 'pages'), file) : isIn(runtime, file);
  // Some of Gatsby's modules exist only in memory.
  return isOurs && existsSync(file) && !readFileSync(file, 'utf8').includes('graphql`');
}

/** Gatsby runs Babel over every file, and a second time over TypeScript. */
export function transpileNatively({ module: { rules } }: Config) {
  const [all, ...typeScript] = some(
    rules.filter(({ test, use }) => test?.test('a.tsx') && typeof use === 'function'),
    'rule for Babel',
  );
  Object.assign(all ?? {}, { exclude: isPlain });
  for (const rule of typeScript) rule.exclude = all?.include;
  const options = { jsx: 'automatic', target: 'es2022', tsconfigRaw: {} };
  for (const [test, loader] of [
    [/\.jsx?$/, 'jsx'],
    [/\.ts$/, 'ts'],
    [/\.tsx$/, 'tsx'],
  ] as const) {
    const use = [{ loader: require.resolve('esbuild-loader'), options: { ...options, loader } }];
    rules.push({ test, include: isPlain, type: 'javascript/auto', use });
  }
}
