import { linkSchemes, schemeOf } from '../read/addresses';
import { bodiesOf, markdownLinksOf, type Reading } from '../read/reading';

/** Reports Markdown that will not appear on the page as it was typed. */
export function checkMarkup(reading: Reading) {
  const { source } = reading;
  for (const { warnings, refusal } of bodiesOf(reading)) {
    if (refusal) source.error(refusal.offset, refusal.message);
    for (const { offset, message } of warnings) source.warn(offset, message);
  }
  for (const { type, url, offset } of markdownLinksOf(reading)) {
    const scheme = schemeOf(url);
    if (type === 'link' && scheme && !linkSchemes.includes(scheme)) {
      source.warn(
        offset,
        `a link that starts with ${scheme}: is removed from the page. Use a path, https:, mailto: or tel:.`,
      );
    }
  }
}
