import { createInterface } from 'node:readline';
import type { ImportReport } from '../../editing/import';
import { writeRedirects } from '../../editing/import/redirects';
import { count } from '../../lib/count';
import { edit, say } from './editing';

async function confirm(question: string) {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
  const terminal = createInterface(process.stdin, process.stdout);
  // Ctrl-C and Ctrl-D close the terminal without an answer.
  const answer = await new Promise<string | undefined>((settle) => {
    terminal.on('close', settle).question(`${question} (y/N) `, settle);
  });
  terminal.close();
  if (answer === undefined) say('');
  return /^\s*y/i.test(answer ?? '');
}

/** `chosen` is the answer that a flag gave beforehand. */
export async function offerRedirects(
  { wanted, refused, unknown }: ImportReport['redirects'],
  chosen?: boolean,
) {
  if (chosen === false) return;
  if (chosen || wanted.length > 0) {
    say('', ...refused.map((reason) => `No redirect for ${reason}`));
    if (unknown > 0)
      say(
        `The old address of ${count(unknown, 'post')} is not known. To redirect one, set its permalink in the old blog.`,
      );
  }
  const [first] = wanted;
  if (!first) return chosen ? say('There is no redirect to add.') : undefined;
  const amount = count(wanted.length, 'redirect');
  say(
    `If this site takes over the old domain, it needs ${amount}, such as ${first.from} to ${first.to}`,
  );
  if (chosen ?? (await confirm(`Add ${amount}?`)))
    say(`Added ${amount} to ${edit((options) => writeRedirects(wanted, options))}`);
  else say('To add them, run this command again with --redirects');
}
