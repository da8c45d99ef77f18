import { createHeadingIds } from '../../content/heading-ids';
import { quote } from '../../content/read/suggest';
import { createShelf } from './code';
import { readArguments, replaceTag } from './embeds';
import type { Note } from './fields';
import { convertHugoBlocks, convertShortcodes, unescapeShortcodes } from './hugo';
import { convertLiquid, convertLiquidBlocks, removeKramdown } from './liquid';
import { convertMdx } from './mdx';
import type { OldPost } from './old-post';
import type { OldSite } from './old-site';

const unknownInAddress = /(\]\(|\b(?:src|href)=["'])\s*(\{\{[^{}\n]*\}\})(\/?)/g;
const embed = /<(iframe|video|audio|script|style|object)\b([^<>]*?)(?:\/>|>([^]*?)<\/\1>)/gi;

/** The build would remove these without a trace, so each leaves a link where it has an address. */
const replaceEmbeds = (text: string, note: Note) =>
  text.replace(embed, (whole, name: string, attributes: string, inside = '') => {
    const values = readArguments(/<source\b([^<>]*)>/i.exec(inside)?.[1] ?? attributes);
    const address = (values.get('src') ?? values.get('data') ?? '').replace(/^\/\//, 'https://');
    const kept = /^script$/i.test(name)
      ? /^https:\/\/gist\.github\.com\/[\w/-]+/.exec(address)?.[0]
      : address;
    const link = replaceTag(
      whole,
      name,
      new Map(
        kept
          ? [
              ['src', kept],
              ['title', values.get('title') ?? ''],
            ]
          : [],
      ),
      note,
    );
    // Markdown inside a block of HTML needs blank lines around it.
    return link && `\n\n${link}\n\n`;
  });

/** `## Heading {#id}` would show its braces. An anchor keeps links to it working. */
const keepHeadingIds = (text: string) =>
  text.replace(
    /^(#{1,6} +(.*?)) *\{#([\w-]+)\}[ \t]*$/gm,
    (_, heading: string, words: string, id: string) =>
      createHeadingIds()(words) === id ? heading : `<a id="${id}"></a>\n\n${heading}`,
  );

/** A post's text as plain Markdown. Its links still lead where they did on the old site. */
export function convertBody({ file, body, fields }: OldPost, site: OldSite, note: Note) {
  const { keep, hideCode, restore } = createShelf();
  const isMdx = /\.mdx$/i.test(file);
  const scope = { site: site.config, page: fields };
  let text = body.replace(/\p{NChar}/gu, '');
  if (/\.html?$/i.test(file))
    text = text.replace(/<pre\b[^]*?<\/pre>/gi, keep).replace(/^[ \t]+/gm, '');

  // Jekyll reads its tags in code too. Anywhere else, a tag in code is an example.
  if (!site.isJekyll) text = hideCode(text, false);
  text = convertHugoBlocks(convertLiquidBlocks(text, keep, note), note);
  text = hideCode(text, !isMdx);
  text = convertLiquid(convertShortcodes(text, scope, note), scope, note);
  if (isMdx) text = convertMdx(text, note);
  text = keepHeadingIds(removeKramdown(replaceEmbeds(text, note), note));
  // In an address, braces that stay would hide the link from the repairs that follow.
  text = text.replace(unknownInAddress, (_, opening: string, value: string, slash: string) => {
    note(`removed ${quote(value)} from an address, since its value is not known`);
    return opening + (slash || '#');
  });
  return unescapeShortcodes(restore(text.replace(/\n{3,}/g, '\n\n')))
    .replace(/^\s*\n/, '')
    .trimEnd();
}
