import type { RecordOf } from '../content/model';
import { decodeAddress } from '../content/read/addresses';
import { scanMarkdown } from '../content/read/markdown';
import type { Publication } from '../content/views/cards';
import { isInternal } from '../lib/addresses';
import { absolute } from '../seo/pages';
import { markdownAddress, markdownLink, markdownText } from './markdown-text';

function withFullAddresses(content: Publication, doc: RecordOf<'doc'>) {
  const page = absolute(content.site, doc.path);
  // Links that share a definition share an offset. Working from the end keeps the others true.
  const links = new Map(scanMarkdown(doc.body).links.map((link) => [link.offset, link]));
  let body = doc.body;

  for (const { url, raw, offset } of [...links.values()].sort((a, b) => b.offset - a.offset)) {
    if (!raw || URL.canParse(url) || !URL.canParse(url, page)) continue;
    const published = content.asset(doc, decodeAddress(url))?.src;
    const full =
      !published && isInternal(url)
        ? absolute(content.site, url)
        : new URL(published ?? url, page).href;
    body = body.slice(0, offset) + markdownAddress(full) + body.slice(offset + raw.length);
  }
  return body.trimEnd();
}

/** The documentation's tabs as one Markdown file, whose links work from a reader's disk. */
export function cliGuide(content: Publication) {
  const { site, records, routes, wording } = content;
  const page = routes.find(({ template }) => template === 'documentation')?.canonical ?? '/';
  const blocks = [
    `# ${markdownText(wording.discovery.cliGuide)}`,
    markdownLink(wording.discovery.cliGuideSource, absolute(site, page)),
    ...records.doc.flatMap((doc) => [
      `# ${markdownText(doc.title)}`,
      withFullAddresses(content, doc),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
