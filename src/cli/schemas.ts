import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { jsonSchemas } from '../content/json-schemas';
import { registries } from '../graph/types/registries';
import { UserError } from '../lib/user-error';
import { iconSprite } from './support/icon-sprite';

const folder = '.vscode/schemas';
const settingsFile = '.vscode/settings.json';
const spriteFile = 'src/components/icon-sprite.json';

const read = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);

function readEditorSettings(): object {
  try {
    return JSON.parse(read(settingsFile) ?? '{}') as object;
  } catch {
    throw new UserError(`${settingsFile} must be plain JSON, without comments or trailing commas.`);
  }
}

/** What each file should hold. A file that should not exist holds `undefined`. */
async function expectedFiles() {
  const present = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith('.json'))
    : [];
  const files = new Map<string, string | undefined>(
    present.map((name) => [`${folder}/${name}`, undefined]),
  );
  const associations: Record<string, string[]> = {};
  for (const { name, schema, files: globs } of jsonSchemas()) {
    files.set(`${folder}/${name}.json`, `${JSON.stringify(schema)}\n`);
    associations[`./${folder}/${name}.json`] = globs;
  }
  const settings = JSON.stringify(
    { ...readEditorSettings(), 'yaml.schemas': associations },
    null,
    2,
  );
  const sources = {
    [settingsFile]: settings,
    [spriteFile]: JSON.stringify(iconSprite()),
    ...registries(),
  };
  for (const [filepath, text] of Object.entries(sources))
    files.set(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  return files;
}

export default new Command('npm run schemas --')
  .description(
    'Writes what follows from the schemas: autocompletion for VS Code, and the lists of sections, labels and icons.',
  )
  .option('--check', 'write nothing, and fail if they are out of date')
  .action(async ({ check }: { check?: boolean }) => {
    const stale = [...(await expectedFiles())].filter(([file, text]) => read(file) !== text);
    if (check && stale.length > 0) {
      throw new UserError(
        `Out of date: ${stale.map(([file]) => file).join(', ')}. Run npm run schemas and commit the result.`,
      );
    }
    for (const [file, text] of stale) {
      mkdirSync(dirname(file), { recursive: true });
      if (text === undefined) rmSync(file);
      else writeFileSync(file, text);
    }
    console.log(stale.map(([file]) => `Wrote ${file}`).join('\n') || 'The schemas are up to date.');
  });
