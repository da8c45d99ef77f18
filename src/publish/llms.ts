import type { Content } from '../content/model';
import { absolute, kindLabel, listedRecords, summaryOf } from '../seo/pages';
import { markdownLink, markdownText } from './markdown-text';

/** The file has to fit a model's context. The sitemap lists the rest. */
const PER_KIND = 100;

/** An outline of the site for language models, in the format of llmstxt.org. */
export function llmsText(content: Content) {
  const { site } = content;
  const groups = new Map<string, string[]>();
  for (const record of listedRecords(content)) {
    const label = kindLabel(content, record);
    const lines = groups.get(label) ?? [];
    groups.set(label, lines);
    if (lines.length === PER_KIND) continue;
    const link = markdownLink(record.title, absolute(site, record.path));
    lines.push(`- ${link}: ${markdownText(summaryOf(record))}`);
  }

  const blocks = [
    `# ${markdownText(site.name)}`,
    `> ${markdownText(site.description)}`,
    ...[...groups].flatMap(([label, lines]) => [`## ${markdownText(label)}`, lines.join('\n')]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
