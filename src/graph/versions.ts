/** What says of an entry which page it is a version of. */
export interface Version {
  language: string;
  isTranslation: boolean;
  sourceFile: string;
}

/** The source's entries in their order, each replaced by its translation if there is one. */
export function versionsIn<Entry extends Version>(
  language: string | undefined,
  entries: readonly Entry[],
) {
  const own = entries.filter((entry) => entry.language === language);
  const bySource = new Map(own.map((entry) => [entry.sourceFile, entry]));
  return entries.flatMap((entry) =>
    entry.isTranslation ? [] : (bySource.get(entry.sourceFile) ?? entry),
  );
}
