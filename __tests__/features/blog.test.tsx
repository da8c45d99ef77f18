import { configure, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { BlogListing } from '../../src/features/blog/BlogListing';

// A query by role over dozens of posts can outlast the usual second on a busy machine.
configure({ asyncUtilTimeout: 15_000 });

const categories = [
  { slug: 'red-team', name: 'Red Team' },
  { slug: 'compliance', name: 'Compliance' },
];
const posts = Array.from({ length: 60 }, (_, index) => ({
  path: `/blog/${index}/`,
  title: `Post ${index}`,
  excerpt: index === 59 ? 'On Kerberos (v5)' : 'Words',
  readTime: '1 min read',
  icon: 'file',
  category: categories[index % 2].slug,
  featured: index === 0,
}));

const titles = () =>
  screen.queryAllByRole('heading', { level: 3 }).map(({ textContent }) => textContent);

function show(query = '') {
  const listing = { featured: posts.slice(0, 1), posts: posts.slice(1, 13), categories };
  history.replaceState(null, '', `/blog/${query}`);
  render(<BlogListing {...listing} pagination={{ page: 1, pages: 5, base: '/blog/' }} />);
}

beforeEach(() => {
  global.fetch = jest.fn(async () => ({ json: async () => posts }));
});

test('the first page fetches nothing and links to the next', () => {
  show();
  expect(screen.getByRole('link', { name: 'Next' })).toHaveAttribute('href', '/blog/page/2/');
  expect(fetch).not.toHaveBeenCalled();
});

test('search reaches the excerpt of a post on the last page, in any case', async () => {
  show();
  await user.type(screen.getByRole('searchbox'), 'KERBEROS (');
  expect(titles()).toEqual(['Post 59']);
  expect(fetch).toHaveBeenCalledTimes(1);
});

test('a category names the grid, which leaves out the featured post and grows on request', async () => {
  show('?category=red-team');
  await screen.findByRole('heading', { name: 'Red Team' });
  await user.click(screen.getByRole('button', { name: 'Show more' }));
  expect(titles()).toEqual(
    posts.filter(({ category }) => category === 'red-team').map(({ title }) => title),
  );
});

test('a failed fetch says so and can be retried', async () => {
  fetch.mockRejectedValueOnce(new TypeError('offline'));
  show('?q=Post+41');
  await user.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('heading', { name: 'Post 41' })).toBeInTheDocument();
});

test('a filter rewrites the address in place, and leaves the rest of it alone', async () => {
  show('?utm_source=mail#top');
  const entries = history.length;
  await user.type(screen.getByRole('searchbox'), 'post');
  await user.click(screen.getByRole('button', { name: 'Red Team' }));
  await user.click(await screen.findByRole('button', { name: 'Show more' }));
  expect(location.search + location.hash).toBe(
    '?utm_source=mail&q=post&category=red-team&show=48#top',
  );
  expect(history).toHaveLength(entries);
});
