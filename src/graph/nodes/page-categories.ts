const security = {
  pentest: 'penetration-testing',
  'red-team': 'red-team-operations',
  'blue-team': 'blue-team-defense',
  recon: 'reconnaissance',
  ioc: 'threat-intelligence',
  chat: 'ai-assistant',
  '': 'cybersecurity-tools',
};

/** How pageviews are filed, by a word of their path. Only a security product has such rules. */
export const pageCategories = (applicationCategory: string) =>
  applicationCategory === 'SecurityApplication'
    ? Object.entries(security).map(([word, name]) => ({ word, name }))
    : [];
