import { linkSchemes, schemeOf } from '../read/addresses';
import type { Page } from '../read/page';

/** Warns of Markdown that will not appear on the page as it was typed. */
export function checkMarkup({ source, body }: Page) {
  if (!body) return;
  for (const { offset, message } of body.warnings) source.warn(body.origin(offset), message);
  for (const { type, url, offset } of body.links) {
    const scheme = schemeOf(url);
    if (type === 'link' && scheme && !linkSchemes.includes(scheme)) {
      source.warn(
        body.origin(offset),
        `a link that starts with ${scheme}: is removed from the page. Use a path, https:, mailto: or tel:.`,
      );
    }
  }
}
