// Stands for `content/brand/files.ts`. What a logo or a font holds is left to the whole check.

export const readLogo = (_: string, path: string) => ({ value: { path, width: 1, height: 1 } });

export const readFace = (_: string, path: string) => ({ value: { path, weights: [400, 400] } });
