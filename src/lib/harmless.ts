/** Spells out characters that could break the line, move the cursor or reverse the text. */
export const harmless = (text: string) =>
  text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (mark) =>
    mark === '\n' ? '\\n' : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The same, but it keeps lines and tabs. JSON keeps its values. */
export const inert = (text: string) =>
  text
    .split(/(\r?\n|\t)/)
    .map((part, index) => (index % 2 ? part : harmless(part)))
    .join('');
