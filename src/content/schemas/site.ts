import { z } from 'zod';
import { day, email, group, href, list, slug, text, webAddress } from './fields';
import { servicesSchema } from './services';

const mailTemplate = (description: string) =>
  group(
    {
      to: email('Who receives the mail.'),
      subject: text('Its subject.'),
      body: text('Its pre-filled text.').optional(),
    },
    description,
  );

export const siteSchema = group(
  {
    name: text('The name of the product. Write {{site.name}} everywhere else.'),
    slug: slug('The name as it appears in addresses and commands.'),
    tagline: text('What follows the name in every page title.'),
    description: text('One sentence about the product.'),
    url: webAddress('The public address of this site.'),
    appUrl: webAddress('The address of the hosted app. {{site.loginUrl}} is its login page.'),
    repositoryUrl: webAddress('Where the source of the command-line tool lives.'),
    timezone: text('Decides when a scheduled post is due, such as America/Chicago.'),
    keywords: list(z.string().min(1), 'Keywords that every page and pageview carries.'),
    email: z
      .object({
        support: email('For help with the product.'),
        sales: email('For sales.'),
        security: email('For vulnerability reports.'),
      })
      .catchall(email('Another address, used as {{site.email.NAME}}.'))
      .describe('Mail addresses, used as {{site.email.sales}}.'),
    mail: z
      .record(z.string(), mailTemplate('One pre-filled mail.'))
      .default({})
      .describe('Pre-filled mails. A link to {{site.mail.NAME}} opens one.'),
    security: group(
      {
        policy: href('The page that holds the disclosure policy.'),
        expires: day('When security.txt is due for review: less than a year ahead.'),
      },
      'What /.well-known/security.txt says.',
    ),
    services: servicesSchema,
    offline: z
      .boolean()
      .default(true)
      .describe(
        "Whether visited pages open offline. false retires the worker in visitors' browsers.",
      ),
  },
  'The name and addresses of the site.',
);
