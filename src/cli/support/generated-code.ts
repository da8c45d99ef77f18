import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { wordingFragment } from '../../graph/types/wording-fragment';
import { inEngine } from '../../lib/roots';
import { examples } from '../../starter/examples';
import { schemaList, sectionFolders } from '../../theme/sections.mjs';
import { iconSprite } from './icon-sprite';
import { textFont } from './text-font';

const HEADER = '// Written by `npm run schemas`.';
const MANUAL = 'docs/sections.md';
const MARK = "<!-- Written by `npm run schemas`, from each section's example.yaml. -->";

/** The engine's own files that follow from others. Only its repository has the tools for these. */
export async function generatedCode() {
  const sections = sectionFolders(inEngine()).map((section) => ({
    ...section,
    folder: `../../../sections/${section.type}`,
  }));
  const [introduction] = readFileSync(MANUAL, 'utf8').split(MARK);
  const entries = examples().map(
    ({ type, about, yaml }) => `## ${type}\n\n${about}\n\n\`\`\`yaml\n${yaml}\n\`\`\`\n`,
  );
  const sources = {
    'src/components/icon-sprite.json': JSON.stringify(iconSprite()),
    'src/components/wording.ts': `${HEADER}\n${wordingFragment()}`,
    'src/content/schemas/sections/list.ts': `${HEADER} Types and unit tests use it, and a bundle makes its own.\n${schemaList(sections)}`,
    [MANUAL]: `${introduction}${MARK}\n\n${entries.join('\n')}`,
  };
  const files = new Map([['src/styles/inter-latin.woff2', await textFont()]]);
  for (const [filepath, text] of Object.entries(sources))
    files.set(
      filepath,
      Buffer.from(await format(text, { ...(await resolveConfig(filepath)), filepath })),
    );
  return files;
}
