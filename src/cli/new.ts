import { Command } from 'commander';
import { fixedKinds, pageKinds } from '../content/kinds';
import { startDraft } from '../editing/draft';
import { edit, say } from './support/editing';

const kindLines = fixedKinds.map((kind) => {
  const { prefix, schema } = pageKinds[kind];
  return `  ${kind.padEnd(12)}${`${prefix}NAME`.padEnd(30)}${schema.description}`;
});

export default new Command('npm run new --')
  .description(
    'Starts a valid draft. It never overwrites a file or takes an address that is in use.',
  )
  .argument('<kind>', 'what to start, from the list below')
  .argument('<name...>', 'its title, in quotes; the address is made from it')
  .addHelpText(
    'after',
    `\nKinds:\n${kindLines.join('\n')}\n\nThe name of a collection in content/collections.yaml is a kind too.\n\nExample:\n  npm run new -- post "What a scan cannot tell you"`,
  )
  .action((typedKind: string, words: string[]) => {
    const { kind, file, path } = edit((options) => startDraft(typedKind, words.join(' '), options));
    say(
      `Created ${file}, a draft for ${path}`,
      '',
      'Next:',
      '  1. Open that file and write. docs/editing.md explains every field.',
      '  2. See it with: npm run develop',
      `  3. To publish, delete the line "draft: true"${kind === 'post' ? ' and set the date' : ''}, then: npm run check`,
    );
  });
