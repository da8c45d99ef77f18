/** The language of the files under `content/`. */
export const sourceLanguage = 'en';
