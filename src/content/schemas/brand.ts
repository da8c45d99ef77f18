import { z } from 'zod';
import { day, group, image, link, optionalList, text } from './fields';

/** The fonts that need no file. */
export const fontNames = ['Inter', 'Orbitron', 'system', 'serif', 'mono'] as const;

const font = (use: string) =>
  optionalList(
    z.string().min(1).meta({ format: 'file' }),
    `${use} One of ${fontNames.join(', ')}, or font files such as brand/text.woff2.`,
  );

export const brandSchema = group(
  {
    logo: image('A picture for a dark background, such as brand/logo.svg.').optional(),
    logoHasName: z
      .boolean()
      .describe(
        'Whether the logo spells the name, which is then not written beside it. Without this, a logo twice as wide as it is high does.',
      )
      .optional(),
    icon: image('A square picture for tabs and home screens. Without it, the logo.').optional(),
    accent: z
      .string()
      .min(1)
      .describe('The colour of links and buttons, in quotes: "#5cc8ff".')
      .optional(),
    fonts: group(
      {
        body: font('For running text. Without it, Inter.'),
        heading: font('For headings. Without it, the body font.'),
        display: font(
          'For the name, small labels and large figures. Without it, the heading font.',
        ),
      },
      'The fonts. Their files are served from this site.',
    ).optional(),
  },
  'The look of the site. Paths start at content/.',
);

export const socialSchema = optionalList(
  link('One profile.'),
  'Your profiles on other sites, for the footer and for search engines.',
);

export const announcementSchema = group(
  {
    text: text('One short sentence.'),
    link: link('A link after it.').optional(),
    from: day('Its first day. Without it, at once.').optional(),
    until: day('Its last day. Without it, it stays.').optional(),
  },
  'A bar at the top of every page.',
);
