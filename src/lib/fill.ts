/** Fills the `{name}` gaps of a label. A gap with no value stays as typed. */
export const fill = (label: string, values: Record<string, string | number>) =>
  label.replace(/\{(\w+)\}/g, (gap, name: string) => String(values[name] ?? gap));
