import { createWriteStream, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError, Option } from 'commander';
import { UserError } from '../../../lib/user-error';
import { typedIn } from '../folders';

type Text = AsyncIterable<string> | string[];

export const outOption = () => new Option('--out <file>', 'write the export to this file');

export function wholeNumber(text: string) {
  if (!/^[1-9]\d{0,4}$/.test(text))
    throw new InvalidArgumentError('Give a whole number from 1 to 99999.');
  return Number(text);
}

/** An export that fails leaves no half file, and an earlier one as it was. */
async function toFile(text: Text, name: string) {
  const file = resolve(typedIn, name);
  const partial = `${file}.${process.pid}.partial`;
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
      throw new Error('it is not a file');
    await pipeline(text, createWriteStream(partial, { mode: 0o600 }));
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    if (error instanceof UserError) throw error;
    throw new UserError(`${file} cannot be written: ${(error as Error).message}`);
  }
  console.error(`Wrote ${file}`);
}

/** npm prints the script's name on standard output before it runs, unless it is told `-s`. */
function warnOfBanner() {
  const { npm_lifecycle_event: script, npm_config_loglevel: level } = process.env;
  if (!script || level === 'silent' || process.stdout.isTTY) return;
  console.error(
    `warning: npm has put its own lines at the top of this output. For a clean export add --out FILE, or run npm run -s ${script}.`,
  );
}

export async function writeExport(text: Text, out?: string) {
  if (out) return toFile(text, out);
  warnOfBanner();
  await pipeline(text, process.stdout, { end: false });
}
