import { posix } from 'node:path';
import { pictureTypes } from '../../content/checks/assets';
import type { LinkTester } from '../../content/checks/targets';
import {
  completeLink,
  decodeAddress,
  isRemote,
  linkSchemes,
  schemeOf,
  splitLink,
} from '../../content/read/addresses';
import { scanMarkdown, type MarkdownLink } from '../../content/read/markdown';
import { slugify } from '../../content/read/slugify';
import { quote } from '../../content/read/suggest';
import { applyEdits, singleLine, type Edit } from '../text';
import type { Attachments } from './attachments';
import { safeAddress } from './embeds';
import type { Entry } from './entry';
import {
  tidyAddresses,
  inlineReferences,
  isLinked,
  replacePicture,
  retarget,
  unlink,
} from './link-syntax';
import { oldPath, onOldSite } from './old-addresses';
import type { OldPost } from './old-post';
import type { OldSite } from './old-site';

export interface LinkContext {
  site: OldSite;
  findPost: (path: string, from: OldPost) => Entry | undefined;
  /** Of links to what this site had before the import. */
  testLink: LinkTester;
}

const MOST_PASSES = 4;
const pictureFile = new RegExp(`\\.(${pictureTypes.join('|')})$`, 'i');

/** Takes a picture along, and returns its new address. */
export function attachPicture(url: string, site: OldSite, { attach, attachEmbedded }: Attachments) {
  const path = oldPath(url, site);
  return path === undefined ? attachEmbedded(url) : attach(path, pictureFile);
}

/** Generators differ in how they spell the id of a heading. */
function anchorIn({ anchors }: Entry, hash: string) {
  const id = decodeAddress(hash.slice(1));
  const found =
    anchors.find((one) => one === id) ?? anchors.find((one) => slugify(one) === slugify(id));
  return id && found ? `#${found}` : '';
}

/** Makes every link and picture of a post one that the check accepts. */
export function repairLinks(
  entry: Entry,
  attachments: Attachments,
  { site, findPost, testLink }: LinkContext,
) {
  const { post, note } = entry;
  let text = tidyAddresses(entry.body);
  // Addresses that a repair wrote, which a later pass must not take for old ones.
  const written = new Set<string>();
  function write(address: string) {
    written.add(safeAddress(address));
    return address;
  }

  function repairPicture(link: MarkdownLink): Edit[] {
    const { url } = link;
    const embedded = schemeOf(url) === 'data';
    const name = embedded ? '' : posix.parse(decodeAddress(splitLink(url).path)).name;
    const alt = link.alt || singleLine(name.replace(/[-_.]+/g, ' ')) || 'Picture';
    const address = attachPicture(url, site, attachments);
    if (address && (link.alt || (link.syntax === 'html' && link.alt === '')))
      return retarget(link, write(address));
    if (address) {
      note(`gave ${address} the alt text ${quote(alt)}; describe it better`);
      return replacePicture(text, link, alt, { address: write(address), shown: true });
    }
    const elsewhere = isRemote(url)
      ? /^(https?:)?\/\//i.test(url) && url.replace(/^\/\//, 'https://')
      : splitLink(url).path && onOldSite(url, post, site);
    const target =
      elsewhere && !isLinked(text, link) ? { address: write(elsewhere), shown: false } : undefined;
    const cause = isRemote(url) ? 'is on another site' : 'is missing, or cannot be copied';
    note(`the picture ${quote(url)} ${cause}, so it became ${target ? 'a link' : 'text'}`);
    return replacePicture(text, link, alt, target);
  }

  function giveUp(link: MarkdownLink, cause: string, address?: string) {
    note(
      `the link ${quote(link.url)} ${cause}, so it ${address ? `now goes to ${address}` : 'became text'}`,
    );
    return address ? retarget(link, write(address)) : unlink(text, link);
  }

  function repairLink(link: MarkdownLink): Edit[] {
    const { url } = link;
    const { hash } = splitLink(url);
    const path = oldPath(url, site);
    if (path === undefined)
      return linkSchemes.includes(schemeOf(url) ?? 'https')
        ? []
        : giveUp(link, 'is of a kind that is not allowed');
    if (!path) {
      const anchor = anchorIn(entry, hash);
      return anchor ? retarget(link, write(anchor)) : giveUp(link, 'leads nowhere in the post');
    }
    const target = findPost(path, post);
    if (target && (target.isPublic || !entry.isPublic)) {
      const anchor = anchorIn(target, hash);
      if (hash && !anchor)
        note(`the link ${quote(url)} lost its anchor, which that post does not have`);
      return retarget(link, write(target.path + anchor));
    }
    const file = attachments.attach(path);
    if (file) return retarget(link, write(file + hash));
    if (isRemote(url)) return [];
    if (isRemote(completeLink(url))) return giveUp(link, 'was incomplete', completeLink(url));
    if (!target && url.startsWith('/') && !testLink(url)) {
      note(`the link ${quote(url)} now leads to this site's page of that address`);
      return [];
    }
    return giveUp(
      link,
      target ? 'leads to a post that is not published' : 'leads to nothing that was imported',
      onOldSite(url, post, site),
    );
  }

  // Taking a link apart can join what was around it into a new one.
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    text = inlineReferences(text, (url) => oldPath(url, site) !== undefined);
    const edits = scanMarkdown(text)
      .links.filter(
        ({ raw, type, alt }) =>
          pass === 0 || !written.has(raw) || (type === 'image' && alt === undefined),
      )
      .flatMap((link) => (link.type === 'image' ? repairPicture(link) : repairLink(link)));
    if (edits.length === 0) break;
    text = applyEdits(text, edits);
  }
  return text;
}
