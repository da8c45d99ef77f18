/** The same for every spelling of an address: in any case, with its domain in Unicode or as `xn--`. */
export function addressKey(address: string) {
  const at = address.lastIndexOf('@');
  const domain = address.slice(at + 1).replace(/\.+$/, '');
  const isPlain = /^[^/\\:?#%]+$/.test(domain) && URL.canParse(`http://${domain}`);
  const ascii = isPlain ? new URL(`http://${domain}`).hostname : domain;
  return `${address.slice(0, at).normalize()}@${ascii}`.toLowerCase();
}

/** The spellings that a person's leads may have, given the international addresses that are stored. */
export function spellingsOf(address: string, stored: string[]) {
  const key = addressKey(address);
  return new Set([address, key, `${key}.`, ...stored.filter((each) => addressKey(each) === key)]);
}

/** The addresses in what a mail program copies: `Jo <jo@a.example>, mailto:al@b.example`. */
export function addressesIn(text: string) {
  const bare = text
    .trim()
    .replace(/\bmailto:([^\s?>]*)(\?[^\s>]*)?/gi, '$1')
    .replace(/^(['"])(\S*)\1$/, '$2');
  // One address alone is taken whole, whatever odd characters it has before its @.
  if (/^[^@\s<(]+@[^@\s>),;]+$/.test(bare)) return [bare];
  // A quoted name may itself look like an address, and be someone else's.
  const withoutNames = bare.replace(/"[^"]*"\s*(?=<)/g, ' ');
  return [...new Set(withoutNames.match(/[^@\s<>(),;"]+@[^@\s<>(),;"]+/g))];
}
