const rules = [
  [/\bpentest\b/, 'penetration-testing'],
  [/\bred-team\b/, 'red-team-operations'],
  [/\bblue-team\b/, 'blue-team-defense'],
  [/\brecon\b/, 'reconnaissance'],
  [/\bioc\b/, 'threat-intelligence'],
  [/\bchat\b/, 'ai-assistant'],
] as const;

/** The first rule that matches a whole word of the path wins. */
export const categoryOf = (path: string) =>
  rules.find(([word]) => word.test(path))?.[1] ?? 'cybersecurity-tools';
