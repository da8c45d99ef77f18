// A block that the browser skips has a guessed height until it has been laid out once. Anchors and
// the Back button need true heights, so each block gets that one layout.

const blocks = () => [...document.querySelectorAll<HTMLElement>('.skippable')];

async function measure({ style }: HTMLElement) {
  style.contentVisibility = 'visible';
  // The height is remembered at the end of the first frame.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  style.contentVisibility = '';
}

/** On the first page, once it has left the top: one block at a time, so that no touch waits long. */
export async function measureWhenScrolled() {
  if (scrollY === 0)
    await new Promise((resolve) => addEventListener('scroll', resolve, { once: true }));
  for (const block of blocks()) await measure(block);
  delete document.documentElement.dataset.restoring;
}

/** Before a new page is scrolled to a position. */
export function measureAtOnce() {
  for (const block of blocks()) void measure(block);
}
