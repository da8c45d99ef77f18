import { allowedTags } from '../allowed-html';
import { linkSchemes, schemeOf } from '../read/addresses';
import type { Page } from '../read/page';

/** Warns of Markdown that will not appear on the page as it was typed. */
export function checkMarkup({ source, body }: Page) {
  if (!body) return;
  const warn = (offset: number, message: string) => source.warn(body.origin(offset), message);

  for (const { name, offset, attributes } of body.tags) {
    const dropped = [...attributes.keys()].find((key) => /^(on\w+|style|srcset)$/.test(key));
    if (!allowedTags.includes(name)) {
      warn(
        offset,
        `<${name}> is not allowed, and is removed from the page. Delete it, or put \`backticks\` around it to show it as text.`,
      );
    } else if (dropped) {
      warn(
        offset,
        `the ${dropped} attribute is not allowed, and is removed from the page. Delete it.`,
      );
    }
  }
  for (const { type, url, offset } of body.links) {
    const scheme = schemeOf(url);
    if (type === 'link' && scheme && !linkSchemes.includes(scheme)) {
      warn(
        offset,
        `a link that starts with ${scheme}: is removed from the page. Use a path, https:, mailto: or tel:.`,
      );
    }
  }
  for (const offset of body.spacedLinks) {
    warn(
      offset,
      'this address has a space, so it shows as text and not as a link or picture. Write %20 for the space, or put <angle brackets> around the address.',
    );
  }
}
