import { createHash } from 'node:crypto';
import { setFieldsOnGraphQLNodeType } from 'gatsby-transformer-remark/gatsby-node';
import plugin from '../../src/graph/markdown/plugin/index.mjs';
import { renderHtml } from '../../src/graph/markdown/render';
import { markdownPlugin } from '../../src/graph/markdown/transformer';
import { loadFixture, postFile } from './fixture-site';

/** A field of gatsby-transformer-remark, `html` or `htmlAst`, as a build would get it. */
export async function transformed(field, markdown, basePath = '') {
  const fields = await setFieldsOnGraphQLNodeType(
    {
      type: { name: 'MarkdownRemark' },
      basePath,
      cache: new Map(),
      getCache: () => new Map(),
      getNodesByType: () => [],
    },
    {
      gfm: false,
      footnotes: false,
      plugins: [{ name: 'ours', module: plugin, pluginOptions: markdownPlugin.options }],
    },
  );
  const contentDigest = createHash('sha1').update(markdown).digest('hex');
  return fields[field].resolve({ id: 'a', internal: { content: `\n${markdown}`, contentDigest } });
}

const labels = {
  headingLink: 'Link',
  table: 'Table',
  copy: 'Copy',
  warning: 'Warning',
  playVideo: 'Play',
};

/** The options of `renderHtml` for a text in a site of one language. */
export const plainOptions = {
  prefix: '',
  scope: '',
  assets: {},
  links: {},
  site: { language: 'en', languages: ['en'] },
};

/** Markdown as the page shows it. */
export async function rendered(markdown, options = {}) {
  const tree = await transformed('htmlAst', markdown, options.prefix);
  return renderHtml(tree, { ...plainOptions, labels, ...options });
}

/** Checks and renders a post. Each of `problems` starts with its line within `body`. */
export async function publishPost(body) {
  const { content, diagnostics } = loadFixture({ 'content/blog/a.md': postFile('', body) });
  const record = content?.records.post[0];
  return {
    problems: diagnostics.map(
      ({ line, severity, message }) => `${line - 5} ${severity}: ${message}`,
    ),
    record,
    html: record && (await rendered(record.body)),
  };
}
