import { appendFileSync, cpSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { copyProject, runNode, writeShippedSite } from '../support/project';
import { plainPages, write } from './generate';
import { workspace } from './measure';
import { tool } from './tools';

const environment = {
  GATSBY_LOGGER: 'yurnalist',
  GATSBY_ADAPTERS_MANIFEST: 'module.exports=[]',
  GATSBY_TELEMETRY_DISABLED: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'peak-memory.cjs'))}`,
};

/** Runs Node in a folder. `megabytes` is the peak of its largest process. */
export async function timed(folder, args) {
  const start = performance.now();
  const { stderr } = await runNode(folder, args, environment);
  const peaks = [...stderr.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => Number(kilobytes));
  const spent = [...stderr.matchAll(/processor (\d+)/g)].map(
    ([, microseconds]) => microseconds / 1e6,
  );
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Math.max(...peaks) / 1024,
    processor: spent.reduce((sum, part) => sum + part, 0),
  };
}

const remove = (folder, paths) =>
  paths.forEach((path) => rmSync(join(folder, path), { recursive: true, force: true }));

function site(folder, command, outputs) {
  const build = () => timed(folder, command);
  return {
    folder,
    build,
    cold() {
      remove(folder, outputs);
      return build();
    },
    edit(run) {
      appendFileSync(join(folder, 'content/blog/post-0.md'), `\nEdit ${run}.\n`);
      return build();
    },
  };
}

export const CONTENT_CACHE = 'node_modules/.cache/content';

function project(folder, files) {
  write(folder, files);
  const caches = ['node_modules/.cache/social-cards', CONTENT_CACHE];
  return {
    ...site(folder, ['src/cli/run.mjs', 'build'], ['.cache', 'public', ...caches]),
    check: () => timed(folder, ['src/cli/run.mjs', 'check']),
  };
}

/** This site with its shipped content, and `files` added. */
export const ours = (files = {}) =>
  project(copyProject(join(workspace, 'ours'), writeShippedSite), files);

/** This code with the content of another checkout. */
export const oursWith = (checkout) =>
  project(
    copyProject(join(workspace, 'same-content'), (folder) => writeShippedSite(folder, checkout)),
    {},
  );

/** This code with one of the example sites. */
export const example = (name) =>
  project(
    copyProject(join(workspace, name), (folder) =>
      cpSync(join(__dirname, '../fixtures/examples', name), folder, { recursive: true }),
    ),
    {},
  );

/** A checkout of an earlier version with its own content and packages, and `files` added. */
export const earlier = (checkout, files = {}) =>
  project(copyProject(join(workspace, 'earlier'), writeShippedSite, checkout), files);

const barePackages = [
  'gatsby',
  'gatsby-source-filesystem',
  'gatsby-transformer-remark',
  'gatsby-plugin-react-helmet',
  'gatsby-plugin-sitemap',
  'react-helmet',
  'yaml',
];

/** The least that Gatsby needs to publish ten YAML pages and the posts. */
export function bareGatsby(files) {
  const folder = join(workspace, 'gatsby');
  remove(folder, ['.']);
  write(folder, {
    ...files,
    ...plainPages(10),
    'package.json': JSON.stringify({
      dependencies: Object.fromEntries(barePackages.map((name) => [name, '*'])),
    }),
    'gatsby-config.ts': `export default {
      siteMetadata: { siteUrl: 'https://www.example.com' },
      jsxRuntime: 'automatic',
      plugins: [
        { resolve: 'gatsby-source-filesystem', options: { path: 'content' } },
        'gatsby-transformer-remark', 'gatsby-plugin-react-helmet', 'gatsby-plugin-sitemap',
      ],
    };`,
    'gatsby-node.ts': `import { readFileSync } from 'fs';
      import { resolve } from 'path';
      import { parse } from 'yaml';
      export async function createPages({ graphql, actions }) {
        const { data } = await graphql('{ allFile { nodes { name absolutePath childMarkdownRemark { id } } } }');
        for (const { name, absolutePath, childMarkdownRemark: post } of data.allFile.nodes) {
          const context = post ? { id: post.id } : { id: '', ...parse(readFileSync(absolutePath, 'utf8')) };
          actions.createPage({ path: '/' + name + '/', component: resolve('src/page.tsx'), context });
        }
      }`,
    'src/page.tsx': `import { graphql } from 'gatsby';
      import { Helmet } from 'react-helmet';
      export default function Page({ data: { post }, pageContext }) {
        return <main><Helmet title={post?.frontmatter.title ?? pageContext.title} />
          <div dangerouslySetInnerHTML={{ __html: post?.html ?? pageContext.text }} /></main>;
      }
      export const query = graphql\`query ($id: String) {
        post: markdownRemark(id: { eq: $id }) { html frontmatter { title } }
      }\`;`,
  });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return site(folder, ['node_modules/gatsby/cli.js', 'build'], ['.cache', 'public']);
}

/** The least that Astro needs to publish the posts. */
export function astro(files) {
  const folder = tool('astro');
  remove(folder, ['content', 'src']);
  write(folder, {
    ...files,
    'src/content.config.ts': `import { defineCollection } from 'astro:content';
      import { glob } from 'astro/loaders';
      export const collections = { blog: defineCollection({ loader: glob({ pattern: '*.md', base: 'content/blog' }) }) };`,
    'src/pages/[id].astro': `---
      import { getCollection, render } from 'astro:content';
      export const getStaticPaths = async () => (await getCollection('blog')).map((post) => ({ params: { id: post.id }, props: { post } }));
      const { Content } = await render(Astro.props.post);
---
<html><head><title>{Astro.props.post.data.title}</title></head><body><Content /></body></html>`,
  });
  return site(
    folder,
    ['node_modules/astro/bin/astro.mjs', 'build'],
    ['dist', '.astro', 'node_modules/.astro', 'node_modules/.vite'],
  );
}
