/** Stands for Node's global. */
export const Buffer = { byteLength: (text: string) => new TextEncoder().encode(text).length };
