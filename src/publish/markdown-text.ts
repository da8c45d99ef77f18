/** One line of Markdown that reads as exactly this text. */
export const markdownText = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>~#]|&(?=#?\w+;)/g, '\\$&');

/** An address that cannot end the Markdown link or the HTML attribute that holds it. */
export const markdownAddress = (url: string) =>
  url.replace(/[()'\\]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

export const markdownLink = (text: string, url: string) =>
  `[${markdownText(text)}](${markdownAddress(url)})`;
