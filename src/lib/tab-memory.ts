const memory = new Map<string, unknown>();

/** Keeps a value until the tab closes or, where storage is blocked or full, until the next page load. */
export function remember(key: string, value: unknown) {
  memory.set(key, value);
  try {
    sessionStorage.removeItem(key);
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The copy in memory serves.
  }
}

export function recall<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '') as Value;
  } catch {
    return memory.get(key) as Value | undefined;
  }
}
