/** A Supabase project's address, and one of its keys. */
export interface Access {
  url: string;
  key: string;
}

/** A request to the project's API: a GET, or with `body` a POST. */
export function apiRequest({ url, key }: Access, path: string, body?: object) {
  const headers = new Headers({ apikey: key, 'content-type': 'application/json' });
  // An older service-role key is a token, and gives its role only as a bearer.
  if (!key.startsWith('sb_')) headers.set('authorization', `Bearer ${key}`);
  const method = body ? 'POST' : 'GET';
  return new Request(url + path, { method, headers, body: JSON.stringify(body) });
}
