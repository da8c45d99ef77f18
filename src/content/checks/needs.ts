import { fieldAt, offsetOf } from '../read/reading';
import type { Survey } from '../survey';

/** Most of `site.yaml` is optional until something uses it. Reports each use of what is absent. */
export function checkNeeds({ files: { site, forms }, pages }: Survey) {
  if (!site.value) return;
  const { appUrl, email, security } = site.value;

  for (const page of appUrl ? [] : pages) {
    const { value, offset = 0 } = fieldAt(page, 'template') ?? {};
    if (value === 'subscription' || value === 'dashboard')
      page.source.error(
        offset,
        `a ${value} page leads to the app. Add "appUrl" to content/site.yaml, or delete this page.`,
      );
  }
  if (security && !email.security)
    site.source.error(
      offsetOf(site, 'security'),
      'security.txt needs a contact. Add "security" under "email", or remove this.',
    );
  for (const [name, { mailTo }] of Object.entries(forms.value ?? {}))
    if (!mailTo && Object.keys(email).length === 0)
      forms.source.error(
        offsetOf(forms, name),
        'a form that cannot be sent offers a mail instead. Add "mailTo" here, or an address under "email" in content/site.yaml.',
      );
}
