import { storedItem, unlessBlocked } from './stored';

/** What the browser would not keep. It lasts until the page is reloaded. */
export const unsaved = new Map<string, string>();

/** Local storage, or memory where that is blocked or full. */
export const storage = {
  getItem: (key: string) => unsaved.get(key) ?? storedItem(key) ?? null,

  setItem(key: string, value: string) {
    unsaved.delete(key);
    unlessBlocked(() => localStorage.setItem(key, value));
    if (storedItem(key) !== value) unsaved.set(key, value);
  },

  removeItem(key: string) {
    unsaved.delete(key);
    unlessBlocked(() => localStorage.removeItem(key));
  },
};
