import type { Settings } from '../../settings';
import { refuse } from '../read/open';
import type { Page } from '../read/page';
import { fieldAt, offsetOf, type Reading } from '../read/reading';
import { allShared } from '../read/shared-files';
import type { Survey } from '../survey';

const exampleHost =
  /^(?:https?:\/\/|(?:mailto:)?[^\s@/]+@)((?:[\w-]+\.)+example|(?:[\w-]+\.)*example\.(?:com|org|net))(?:[/:?#]\S*)?$/i;

function checkAddresses({ source, fields, body }: Reading & Pick<Page, 'body'>, skipped: string[]) {
  const addresses = [
    ...fields.filter(
      ({ path }) => !skipped.includes(path.join('.')) && path.at(-1) !== 'placeholder',
    ),
    ...(body?.links.map(({ url, offset }) => ({ value: url, offset: body.origin(offset) })) ?? []),
  ];
  for (const { value, offset } of addresses) {
    const host = typeof value === 'string' && exampleHost.exec(value)?.[1];
    // An address that came from a placeholder is listed once, where it is defined.
    if (host && /^.*/.exec(source.text.slice(offset))?.[0].includes(host)) {
      source.error(offset, `${value} is an example address. Replace it with a real one.`);
    }
  }
}

function checkFields({ source, fields }: Reading, today: string, holdsStatistics: boolean) {
  for (const { path, value, offset } of fields) {
    const name = path.at(-1);
    if (name === 'sample' && value) {
      source.error(
        offset,
        'this is sample content. Replace it with the real thing or delete it, then remove the sample mark.',
      );
    }
    if (['validThrough', 'due', 'expires'].includes(String(name)) && String(value) < today) {
      source.error(
        offset,
        `the date ${String(value)} has passed. Set a new one, or remove what it promises.`,
      );
    }
    if (
      holdsStatistics &&
      value instanceof Object &&
      'value' in value &&
      'label' in value &&
      !('source' in value)
    ) {
      source.error(
        offset,
        `the statistic "${String(value.value)} ${String(value.label)}" has no source. Add source: with the address of the evidence, or remove it.`,
      );
    }
  }
}

function checkLegalAge(page: Page, today: string) {
  const updated = page.kind === 'legal' && page.value?.updated;
  if (updated && updated < `${Number(today.slice(0, 4)) - 1}${today.slice(4)}`) {
    page.source.error(
      offsetOf(page, 'updated'),
      `this legal text dates from ${updated}, more than a year ago. Review it, then change the date.`,
    );
  }
}

function settingBlockers(settings: Settings) {
  const hosted = settings.GATSBY_SUPABASE_URL && settings.GATSBY_SUPABASE_PUBLISHABLE_KEY;
  return [
    ...(['SITE_URL', 'GATSBY_WEB_APP_URL'] as const).map(
      (name) =>
        exampleHost.test(settings[name] ?? '') &&
        `${name} is an example address. Replace it with a real one.`,
    ),
    !hosted &&
      'there is no back end, so forms send nothing. Set GATSBY_SUPABASE_URL and GATSBY_SUPABASE_PUBLISHABLE_KEY.',
    !hosted &&
      !settings.GATSBY_ANALYTICS_URL &&
      'pageviews go to /api/analytics/pageview, which a static host does not answer. Set up the back end, or set GATSBY_ANALYTICS_URL to a collector or to off.',
    !settings.GATSBY_STRIPE_BUY_BUTTON_ID &&
      'there are no Stripe keys, so nobody can buy. Set GATSBY_STRIPE_BUY_BUTTON_ID and GATSBY_STRIPE_PUBLISHABLE_KEY.',
    settings.GATSBY_STRIPE_PUBLISHABLE_KEY?.startsWith('pk_test_') &&
      'GATSBY_STRIPE_PUBLISHABLE_KEY is a test key, which takes no real payment. Use the live one.',
    settings.PREVIEW &&
      'PREVIEW is on, which shows drafts and hides the site from search engines. Unset it.',
  ].filter((blocker) => typeof blocker === 'string');
}

/** Reports, as errors, what must change before the site goes public. */
export function checkLaunch(survey: Survey, settings: Settings) {
  const { files, today = '', diagnostics } = survey;
  const overridden = [
    settings.SITE_URL ? 'url' : [],
    settings.GATSBY_WEB_APP_URL ? 'appUrl' : [],
  ].flat();
  // A scheduled post goes public by itself, so only drafts are let off.
  const pages = survey.pages.filter(({ value }) => !value?.draft);

  for (const reading of [...allShared(survey), ...pages]) {
    checkAddresses(reading, reading === files.site ? overridden : []);
    // The options of a form and the dashboard's counters have a value and a label, and claim nothing.
    const dashboard = fieldAt(reading, 'template')?.value === 'dashboard';
    checkFields(reading, today, reading !== files.forms && !dashboard);
  }
  for (const page of pages) checkLegalAge(page, today);
  for (const blocker of settingBlockers(settings)) refuse({ diagnostics }, '.env', blocker);
}
