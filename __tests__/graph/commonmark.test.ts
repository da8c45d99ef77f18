import { tests as examples } from 'commonmark-spec';
import { toHtml } from 'hast-util-to-html';
import { htmlToHast } from 'satteri';
import { transformed } from '../support/markdown';

/** The examples of CommonMark 0.31.2 that we depart from by design. */
const departures = {
  'a tag that is unknown, cut short or never closed is shown as text': [
    150, 156, 157, 158, 173, 201, 491, 524, 536, 613, 614, 615, 617, 623,
  ],
  'so are <?php, <!DOCTYPE and <![CDATA[': [180, 181, 182, 627, 628, 629],
  'Markdown goes on after a comment that starts a line': [177],
  'a no-break space after a bullet is a space': [353],
  "a bare address is a link, as in GitHub's Markdown": [602, 606, 608, 611, 612],
};

const withTabs = (text) => text.replaceAll('→', '\t');

// The transformer keeps the words after a code block's language, and the sanitiser drops them.
const normal = (html) =>
  toHtml(htmlToHast(html.trim().replace(/ data-meta="[^"]*"/, ''), { fragment: true })).trim();

test('every other example of the specification comes out as it says', async () => {
  const differing = [];
  for (const { number, markdown, html } of examples) {
    const ours = await transformed('html', withTabs(markdown));
    if (normal(ours) !== normal(withTabs(html))) differing.push(number);
  }
  expect(examples).toHaveLength(652);
  expect(differing).toEqual(
    Object.values(departures)
      .flat()
      .sort((a, b) => a - b),
  );
});
