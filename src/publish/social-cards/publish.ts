import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { CardBrand, SocialCard } from '../../graph/seo/social-cards';
import { writeWhole } from '../../lib/write-whole';

const defaults = {
  output: join('public', 'cards'),
  // Not in Gatsby's .cache, which is emptied whenever code changes.
  cache: join('node_modules', '.cache', 'social-cards'),
  /** How many unused cards the cache keeps, for previews and other branches. */
  spare: 500,
};

function prune(folder: string, wanted: Map<string, SocialCard>, spare: number) {
  const unused = readdirSync(folder).flatMap((name) =>
    wanted.has(name) ? [] : join(folder, name),
  );
  if (unused.length <= spare) return;
  const newestFirst = unused
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of newestFirst.slice(spare)) rmSync(path, { force: true });
}

/** Makes the output folder hold exactly the cards of the routes. It draws only those not cached. */
export async function publishCards(
  cards: SocialCard[],
  brand: CardBrand,
  { output, cache, spare } = defaults,
) {
  const wanted = new Map(cards.map((card) => [basename(card.path), card]));
  for (const folder of [output, cache]) mkdirSync(folder, { recursive: true });
  const published = new Set(readdirSync(output));

  const queue = [...wanted].filter(([name]) => !published.has(name)).values();
  async function work() {
    for (const [name, card] of queue) {
      const cached = join(cache, name);
      if (!existsSync(cached)) {
        // A build that finds every card in the cache loads no renderer and no font.
        const { paint } = await import('./painter');
        writeWhole(cached, await paint(card, brand));
      }
      writeWhole(join(output, name), readFileSync(cached));
    }
  }
  // While sharp's threads encode some cards, this one lays out the next.
  await Promise.all([work(), work(), work()]);

  prune(output, wanted, 0);
  prune(cache, wanted, spare);
}
