import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { brandOf, socialCard } from '../../src/graph/seo/social-cards';
import { publishCards } from '../../src/publish/social-cards/publish';
import { drawIcons } from '../../src/publish/icons';
import { webManifest } from '../../src/publish/manifest';
import { siteWith } from '../support/discovery';
import { fixtureSite } from '../support/fixture-site';
import { answering, websiteOf } from '../support/nodes';

const site = siteWith();

test('the manifest is under the path prefix, and its icons have their sizes', async () => {
  const manifest = JSON.parse(await webManifest(answering(site, {})));
  expect(manifest).toMatchObject({ name: 'Acme', start_url: '/site/', scope: '/site/' });
  const icons = await drawIcons('Acme', websiteOf(site).brand);
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(icons.get(src.replace('/site', ''))).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

describe('publishing cards', () => {
  const website = websiteOf(site);
  const titled = (...titles) => titles.map((title) => socialCard(website, { title }));
  const nameOf = ([card]) => card.path.split('/').at(-1);
  const publish = (cards, folders) => publishCards(cards, brandOf(website, website.brand), folders);
  const folders = (spare) => {
    const root = fixtureSite();
    return { output: join(root, 'cards'), cache: join(root, 'cache'), spare };
  };

  test('a card is renamed by its title and the brand, and by nothing else of the post', () => {
    const first = titled('One');
    expect(nameOf([socialCard(website, { title: 'One', description: 'Other' })])).toBe(
      nameOf(first),
    );
    expect(nameOf(titled('Two'))).not.toBe(nameOf(first));
    expect(nameOf([socialCard({ ...website, name: 'Other' }, { title: 'One' })])).not.toBe(
      nameOf(first),
    );
  });

  test('an empty output is refilled from the cache, without drawing', async () => {
    const [first, second, content] = [folders(0), folders(0), titled('One')];
    await publish(content, first);
    expect(statSync(join(first.output, nameOf(content))).size).toBeLessThan(60_000);
    writeFileSync(join(first.cache, nameOf(content)), 'from the cache');
    await publish(content, { ...first, output: second.output });
    expect(readFileSync(join(second.output, nameOf(content)), 'utf8')).toBe('from the cache');
  });

  test('cards of removed pages leave the output, and the cache keeps only its spares', async () => {
    const [warm, clean] = [folders(1), folders(1)];
    await publish(titled('One', 'Two', 'Three', 'Four'), warm);
    await publish(titled('One'), warm);
    await publish(titled('One'), clean);
    expect(readdirSync(warm.output)).toEqual(readdirSync(clean.output));
    expect(readdirSync(warm.cache)).toHaveLength(readdirSync(clean.output).length + 1);
  });
});
