import { existsSync, readFileSync } from 'node:fs';
import { Command } from 'commander';
import { isEngine } from '../lib/roots';
import { UserError } from '../lib/user-error';
import { writeWhole } from '../lib/write-whole';
import { gallery, GALLERY, GALLERY_MARK } from '../starter/examples';
import { writeAutocompletion } from './support/autocompletion';

const read = (file: string) => (existsSync(file) ? readFileSync(file) : undefined);

export default new Command('npm run schemas --')
  .description(
    'Writes what follows from the schemas: autocompletion for VS Code, the gallery of sections and, in the engine, its lists of sections, labels and icons, and its font.',
  )
  .option('--check', 'write nothing, and fail if a file that is committed is out of date')
  .action(async ({ check }: { check?: boolean }) => {
    const expected = isEngine()
      ? await (await import('./support/generated-code')).generatedCode()
      : new Map<string, Buffer>();
    if (String(read(GALLERY)).startsWith(GALLERY_MARK))
      expected.set(GALLERY, Buffer.from(gallery()));
    const stale = [...expected].filter(([file, bytes]) => !read(file)?.equals(bytes));
    if (check && stale.length > 0) {
      throw new UserError(
        `Out of date: ${stale.map(([file]) => file).join(', ')}. Run npm run schemas and commit the result.`,
      );
    }
    if (!check) writeAutocompletion();
    for (const [file, bytes] of stale) writeWhole(file, bytes);
    console.log(stale.map(([file]) => `Wrote ${file}`).join('\n') || 'The schemas are up to date.');
  });
