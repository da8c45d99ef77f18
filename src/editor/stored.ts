import { UserError } from '../lib/user-error';
import type { Setup } from './setup';

/** By path. A file that does not exist is left out. */
export type Texts = Record<string, string>;

async function jsonOf<Reply>(asking: Promise<Response>, whom: string) {
  const response = await asking.catch(() => undefined);
  if (response?.ok) return (await response.json()) as Reply;
  throw new UserError(`${whom} did not answer, so nothing was saved. Your changes are still here.`);
}

function fromPreview(paths: string[]) {
  const query = new URLSearchParams(paths.map((path) => ['read', path]));
  return jsonOf<Texts>(fetch(`./?${query}`), 'The preview (npm run develop)');
}

async function fromGitHub(paths: string[], repository: string) {
  const [owner, name] = repository.split('/').map((part) => JSON.stringify(part));
  const files = paths.map(
    (path, index) =>
      `file${index}: object(expression: ${JSON.stringify(`HEAD:${path}`)}) { ... on Blob { text } }`,
  );
  const { token } = JSON.parse(localStorage.getItem('sveltia-cms.user') ?? '{}') as Texts;
  const asking = fetch('https://api.github.com/graphql', {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ query: `{ repository(owner: ${owner}, name: ${name}) { ${files} } }` }),
  });
  type Reply = { data: { repository: Record<string, { text: string } | null> } };
  const { data } = await jsonOf<Reply>(asking, 'GitHub');
  return Object.fromEntries(
    paths.flatMap((path, index) => {
      const blob = data.repository[`file${index}`];
      return blob ? [[path, blob.text]] : [];
    }),
  );
}

/** What some files hold now, in the checkout or on the default branch. Sveltia shares no file's text. */
export const storedTexts = (paths: string[], { repository }: Setup): Promise<Texts> =>
  repository ? fromGitHub(paths, repository) : fromPreview(paths);
