export type Gaps = Record<string, string | number>;

/** Fills the `{name}` gaps of a label. A gap with no value stays as typed. */
export const fill = (label: string, values: Gaps) =>
  label.replace(/\{(\w+)\}/g, (gap, name: string) => String(values[name] ?? gap));

export const hasPlural = (label: string) => /,\s*plural\s*,/.test(label);
