export const SECURITY_FILE = '/.well-known/security.txt';
export const GUIDE_FILE = '/downloads/cli-guide.md';

/** Files that the build writes, so content may link to them. The last two only if it asks for them. */
export const generatedFiles = [
  '/rss.xml',
  '/llms.txt',
  '/sitemap-index.xml',
  '/robots.txt',
  '/manifest.webmanifest',
  SECURITY_FILE,
  GUIDE_FILE,
];

const reservedFolders = [
  '/api/',
  '/auth/',
  '/rest/',
  '/page-data/',
  '/static/',
  '/media/',
  '/cards/',
  '/pagefind/',
];

/** Whether the build or the server answers this address, so that content cannot claim it. */
export const isReserved = (path: string) =>
  path === '/offline/' ||
  path === '/404.html/' ||
  path.includes('/index.html/') ||
  reservedFolders.some((folder) => path.startsWith(folder)) ||
  generatedFiles.includes(path.replace(/\/$/, ''));
