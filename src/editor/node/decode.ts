import type { Decoded } from '../../content/read/decode';

/** Stands for `content/read/decode.ts`. The editor opens only UTF-8, so there is nothing to detect. */
export const decode = (bytes: Uint8Array): Decoded => ({
  text: new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n').normalize('NFC'),
});
