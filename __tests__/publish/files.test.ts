import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { socialCards } from '../../src/seo/social-cards';
import { publishCards } from '../../src/publish/cards/publish';
import { writeDiscoveryFiles } from '../../src/publish/files';
import { generatedFiles } from '../../src/content/generated-files';
import { siteWith, withPosts } from '../support/discovery';
import { fixtureSite } from '../support/fixture-site';

const site = siteWith();

test('writes every file that content may link to, and removes old parts of the sitemap', async () => {
  const folder = fixtureSite({ 'sitemap-1.xml': 'stale' });
  await writeDiscoveryFiles(site, folder);
  const absent = generatedFiles.filter((path) => !existsSync(join(folder, path)));
  expect(absent).toEqual(['/sitemap-index.xml']);
  expect(existsSync(join(folder, 'sitemap-1.xml'))).toBe(false);

  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8'));
  expect(manifest).toMatchObject({ name: 'Acme', start_url: '/site/', scope: '/site/' });
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(join(folder, src.replace('/site', ''))).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});

describe('publishing cards', () => {
  const titled = (...titles) =>
    withPosts(
      site,
      titles.map((title) => ({ title })),
    );
  const nameOf = (content) => socialCards(content)(content.routes[0]).path.split('/').at(-1);
  const folders = (spare) => {
    const root = fixtureSite();
    return { output: join(root, 'cards'), cache: join(root, 'cache'), spare };
  };

  test('a card is renamed by its title and the brand, and by nothing else of the post', () => {
    const first = titled('One');
    expect(nameOf(withPosts(site, [{ title: 'One', excerpt: 'Other' }]))).toBe(nameOf(first));
    expect(nameOf(titled('Two'))).not.toBe(nameOf(first));
    expect(nameOf({ ...first, site: { ...site.site, name: 'Other' } })).not.toBe(nameOf(first));
  });

  test('an empty output is refilled from the cache, without drawing', async () => {
    const [first, second, content] = [folders(0), folders(0), titled('One')];
    await publishCards(content, first);
    expect(statSync(join(first.output, nameOf(content))).size).toBeLessThan(60_000);
    writeFileSync(join(first.cache, nameOf(content)), 'from the cache');
    await publishCards(content, { ...first, output: second.output });
    expect(readFileSync(join(second.output, nameOf(content)), 'utf8')).toBe('from the cache');
  });

  test('cards of removed pages leave the output, and the cache keeps only its spares', async () => {
    const [warm, clean] = [folders(1), folders(1)];
    await publishCards(titled('One', 'Two', 'Three', 'Four'), warm);
    await publishCards(titled('One'), warm);
    await publishCards(titled('One'), clean);
    expect(readdirSync(warm.output)).toEqual(readdirSync(clean.output));
    expect(readdirSync(warm.cache)).toHaveLength(readdirSync(clean.output).length + 1);
  });
});
