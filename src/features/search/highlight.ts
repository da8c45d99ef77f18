import { matchesIn, wordsOf } from './words';

const elementOf = ({ startContainer }: Range) => startContainer.parentElement as HTMLElement;

function rangesOf(terms: string[]) {
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(
    document.querySelector('main') ?? document,
    NodeFilter.SHOW_TEXT,
  );
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { 0: word, index } of matchesIn(node.nodeValue ?? '', terms)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      ranges.push(range);
    }
  }
  return ranges;
}

const isHeading = ({ tagName }: Element) => /^H\d$/.test(tagName);

/** A section itself, or a heading and what follows it up to the next. */
function passageOf(target: Element) {
  const parts = [target];
  let next = isHeading(target) ? target.nextElementSibling : null;
  for (; next && !isHeading(next); next = next.nextElementSibling) parts.push(next);
  return parts;
}

/** Of the passage's paragraphs and questions, the first that has most of the words. */
function bestBlock(target: Element, ranges: Range[]) {
  const parts = passageOf(target);
  const blocks = new Map<HTMLElement, Set<string>>();
  for (const range of ranges) {
    const element = elementOf(range);
    if (!parts.some((part) => part.contains(element))) continue;
    const block = element.closest('details') ?? element;
    blocks.set(block, (blocks.get(block) ?? new Set<string>()).add(String(range).toLowerCase()));
  }
  return [...blocks].sort(([, a], [, b]) => b.size - a.size)[0]?.[0];
}

/** Marks the words of a search result on the page that it opened, and brings them into view. */
export async function highlight(words: string) {
  // By then the router and the tabs have scrolled to the hash.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const ranges = rangesOf(wordsOf(words));
  // A highlight leaves the elements alone, which are React's. Older browsers mark nothing.
  CSS.highlights?.set('search', new Highlight(...ranges));

  const target = [...document.querySelectorAll('main [id]')].find(
    ({ id }) => `#${encodeURI(id)}` === location.hash,
  );
  const block = target && bestBlock(target, ranges);
  if (!block) return;
  block.closest('details')?.setAttribute('open', '');
  // After Back or a reload, the visitor may have read on from the section.
  const atTarget = Math.abs(target.getBoundingClientRect().top) < innerHeight / 2;
  if (atTarget && block.getBoundingClientRect().top > innerHeight * 0.75)
    block.scrollIntoView({ block: 'center' });
}
