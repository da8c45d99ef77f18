interface Mail {
  to: string;
  subject: string;
  body?: string;
}

const encode = (value: string) =>
  encodeURIComponent(
    // Half of a surrogate pair makes encodeURIComponent throw.
    value.replace(/[\ud800-\udfff]/gu, '\ufffd'),
    // Brackets and apostrophes would end a Markdown link or an attribute early.
  ).replace(/[()']/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** A `mailto:` address (RFC 6068) in which subject and body can only ever be text. */
export function mailto({ to, subject, body }: Mail) {
  const address = encode(to).replace('%40', '@');
  const text = body ? `&body=${encode(body.replace(/\r\n|\r|\n/g, '\r\n'))}` : '';
  return `mailto:${address}?subject=${encode(subject.replace(/[\r\n]+/g, ' '))}${text}`;
}
