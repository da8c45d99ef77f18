// The part of Gatsby that the site's sign-in uses. The staff bundle has this in its place.
export const withPrefix = (path: string) => `${process.env.PATH_PREFIX ?? ''}${path}`;
