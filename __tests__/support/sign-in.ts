export const user = { id: '7b0c1a52-9c1e-4d0b-8a55-0f6f3f1d2e44', email: 'tester@example.com' };

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** A sign-in as supabase-js stores it, with so many seconds left. No server would accept it. */
export function session(seconds = 3600) {
  const expires_at = Math.floor(Date.now() / 1000) + seconds;
  return {
    access_token: [{ alg: 'HS256' }, { sub: user.id, exp: expires_at }, 'x'].map(encode).join('.'),
    refresh_token: 'refresh',
    token_type: 'bearer',
    expires_in: seconds,
    expires_at,
    user,
  };
}

/** A sign-in as the value of the cookie that `@supabase/ssr` writes. */
export const asCookie = (value) => `base64-${encode(value)}`;
