export interface Destination {
  /** `default`, or the lower-case NAME of `LEAD_WEBHOOK_NAME_URL`. */
  name: string;
  url: string;
  format: 'json' | 'slack';
  /** The signing key in base64. Slack checks no signature, so it needs none. */
  key?: string;
  /** Without a list, every form. */
  forms?: string[];
}

type Environment = Record<string, string | undefined>;

/** The names of the settings that describe destinations. */
export const DESTINATION_SETTING = /^LEAD_WEBHOOK_(?:([A-Z0-9_]+)_)?(URL|SECRET|FORMS|FORMAT)$/;

const BASE64 = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}(?:==)?|[A-Za-z0-9+/]{3}=?)?$/;
const MAKE_SECRET = `node -p "'whsec_' + crypto.randomBytes(32).toString('base64')"`;

// A problem never quotes the value: Slack's address is itself a secret.
function readDestination(name: string | undefined, environment: Environment): Destination | string {
  const prefix = name ? `LEAD_WEBHOOK_${name}` : 'LEAD_WEBHOOK';
  const setting = (part: string) => environment[`${prefix}_${part}`]?.trim() || undefined;

  const address = setting('URL');
  if (name === 'DEFAULT') return `${prefix}_URL needs another name, since DEFAULT is taken`;
  if (!address) return `${prefix}_URL must be set, since another ${prefix}_ setting is`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    return `${prefix}_URL must be a full address with no password, such as https://example.com/leads`;

  const isSlack = url.host === 'hooks.slack.com' && url.pathname.startsWith('/services/');
  const format = setting('FORMAT')?.toLowerCase() ?? (isSlack ? 'slack' : 'json');
  if (format !== 'json' && format !== 'slack') return `${prefix}_FORMAT must be json or slack`;

  const key = setting('SECRET')?.replace(/^whsec_/, '');
  if (key === undefined ? format === 'json' : !key || !BASE64.test(key))
    return `${prefix}_SECRET must be whsec_ and then a key in base64. To make one: ${MAKE_SECRET}`;

  const forms = setting('FORMS')?.match(/[^\s,;"'[\]]+/g) ?? undefined;
  return { name: name?.toLowerCase() ?? 'default', url: url.href, format, key, forms };
}

/** The destinations that the settings describe, and what is wrong with the rest. */
export function readDestinations(environment: Environment) {
  const names = Object.entries(environment).flatMap(([setting, value]) => {
    const match = DESTINATION_SETTING.exec(setting);
    return match && value?.trim() ? [match[1]] : [];
  });
  const results = [...new Set(names)].map((name) => readDestination(name, environment));
  return {
    destinations: results.filter((result) => typeof result !== 'string'),
    problems: results.filter((result) => typeof result === 'string'),
  };
}
