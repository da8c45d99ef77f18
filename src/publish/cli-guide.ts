import { decodeAddress } from '../content/read/addresses';
import { scanMarkdown } from '../content/read/markdown';
import type { Ask } from '../graph/ask';
import { absolute, isInternal } from '../lib/addresses';
import { markdownAddress, markdownLink, markdownText } from './markdown-text';

const query = /* GraphQL */ `
  query CliGuide {
    website {
      url
      wording {
        discovery {
          cliGuide
          cliGuideSource
        }
      }
    }
    allRoute(filter: { template: { eq: "documentation" }, isTranslation: { eq: false } }) {
      nodes {
        url
      }
    }
    allDoc(filter: { isTranslation: { eq: false } }, sort: [{ order: ASC }, { sortName: ASC }]) {
      nodes {
        title
        path
        markdown
        assets {
          reference
          published {
            src
          }
        }
      }
    }
  }
`;

type Doc = Queries.CliGuideQuery['allDoc']['nodes'][number];

function withFullAddresses(site: { url: string }, doc: Doc) {
  const page = absolute(site, doc.path);
  // Links that share a definition share an offset. Working from the end keeps the others true.
  const links = new Map(scanMarkdown(doc.markdown).links.map((link) => [link.offset, link]));
  let body = doc.markdown;

  for (const { url, raw, offset } of [...links.values()].sort((a, b) => b.offset - a.offset)) {
    if (!raw || URL.canParse(url) || !URL.canParse(url, page)) continue;
    const published = doc.assets.find(({ reference }) => reference === decodeAddress(url))
      ?.published.src;
    const full =
      !published && isInternal(url) ? absolute(site, url) : new URL(published ?? url, page).href;
    body = body.slice(0, offset) + markdownAddress(full) + body.slice(offset + raw.length);
  }
  return body.trimEnd();
}

/** The documentation's tabs as one Markdown file, whose links work from a reader's disk. */
export async function cliGuide(ask: Ask) {
  const { website: site, allRoute, allDoc } = await ask<Queries.CliGuideQuery>(query);
  const words = site.wording.discovery;
  if (!words.cliGuide) return undefined;
  const blocks = [
    `# ${markdownText(words.cliGuide)}`,
    markdownLink(words.cliGuideSource, allRoute.nodes[0]?.url ?? absolute(site, '/')),
    ...allDoc.nodes.flatMap((doc) => [
      `# ${markdownText(doc.title)}`,
      withFullAddresses(site, doc),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
