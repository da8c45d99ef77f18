// The part of `node:fs` that the check uses, over the files that it is handed.

let files = new Map<string, string>();

export function holdFiles(texts: Record<string, string>) {
  files = new Map(Object.entries(texts).map(([path, text]) => [`/${path}`, text]));
}

const within = (folder: string) => {
  const start = folder.replace(/\/?$/, '/');
  return [...files.keys()].flatMap((path) =>
    path.startsWith(start) ? path.slice(start.length) : [],
  );
};

export const existsSync = (path: string) => files.has(path) || within(path).length > 0;

export function statSync(path: string) {
  if (!existsSync(path)) throw Object.assign(new Error(path), { code: 'ENOENT' });
  const size = new Blob([files.get(path) ?? '']).size;
  return { size, isFile: () => files.has(path), isDirectory: () => !files.has(path) };
}

export const readFileSync = (path: string) => new TextEncoder().encode(files.get(path));

export function readdirSync(folder: string) {
  const names = new Set(within(folder).map((path) => path.replace(/\/.*/, '')));
  return [...names].map((name) => ({
    name,
    isDirectory: () => !files.has(`${folder}/${name}`),
    isSymbolicLink: () => false,
  }));
}

export const realpathSync = { native: (path: string) => path };
