import { TextDecoder, TextEncoder } from 'node:util';

// jsdom lacks these, and the packages that read content need them.
Object.assign(globalThis, { TextDecoder, TextEncoder });
