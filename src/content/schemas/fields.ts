import { z } from 'zod';
import { iconNames } from '../../lib/icon-names';
import { hinted } from './hints';

/**
 * The building blocks of every schema. Each takes the description that editors see in VS Code.
 * `format` tells the reader how to read a value and the checker what to verify about it.
 */
export type FieldFormat =
  'date' | 'link' | 'image' | 'file' | 'address' | 'slug' | 'category' | 'form' | 'price';

const formatted = (format: FieldFormat) => (description: string) =>
  z.string().min(1).meta({ description, format });

export const text = (description: string) => z.string().min(1).describe(description);
export const texts = (description: string) => z.array(z.string().min(1)).describe(description);
export const flag = (description: string) => z.boolean().default(false).describe(description);
export const amount = (description: string) => z.number().min(0).describe(description);
export const email = (description: string) => z.email().describe(description);

export const webAddress = (description: string) =>
  z.url({ protocol: /^https?$/ }).describe(description);

export const choice = <const Values extends readonly string[]>(
  values: Values,
  description: string,
) => z.enum(values).describe(description);

export const list = <Item extends z.ZodType>(item: Item, description: string) =>
  z.array(item).min(1).describe(description);

export const optionalList = <Item extends z.ZodType>(item: Item, description: string) =>
  z.array(item).default([]).describe(description);

export const group = <Shape extends z.ZodRawShape>(shape: Shape, description: string) =>
  z.strictObject(shape).describe(description);

/** A group that several schemas use. */
export const sharedGroup = <Shape extends z.ZodRawShape>(
  type: string,
  shape: Shape,
  description: string,
) => hinted({ type }, group(shape, description));

/** A calendar day, always `YYYY-MM-DD` once read. */
export const day = formatted('date');
/** Where a link leads: a path on this site, `#anchor`, `https://`, `mailto:` or `tel:`. */
export const href = formatted('link');
/** A picture beside the content file, or under `static/` when the path starts with a slash. */
export const image = formatted('image');
/** Any other file, found in the same way as a picture. */
export const file = formatted('file');
/** A path that this site answers, always `/like/this/` once read. */
export const address = formatted('address');
/** The last part of an address, always `like-this` once read. */
export const slug = formatted('slug');
/** A category of `content/blog.yaml` by name or slug, always its slug once read. */
export const category = (description: string) =>
  hinted({ linksTo: 'Category' }, formatted('category')(description));

/** A form of `content/forms.yaml`, always spelt as it is there once read. */
export const formName = (description: string) =>
  hinted({ linksTo: 'Form' }, formatted('form')(description));

/** An amount, or words without a digit that stand in its place. */
export const price = (description: string) =>
  z.union([z.number().min(0), z.string()]).meta({ description, format: 'price' });

export const icon = choice(iconNames, 'The name of an icon.');

export const language = (description: string) =>
  z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i, 'use a language code such as de or pt-br')
    .describe(description);

export const lang = language('The language of this passage where it is not English, such as de.');

export const sample = flag(
  'Marks made-up material. The launch check lists it until you remove this.',
);

export const link = (description: string) =>
  sharedGroup(
    'Link',
    { label: text('The words of the link.'), href: href('Where the link leads.') },
    description,
  );

export const statisticShape = {
  value: text('The figure as shown, such as 98.5%.'),
  label: text('What the figure measures.'),
  source: webAddress('The address of the study behind the figure, shown as a link.').optional(),
};

export const statistic = sharedGroup('Statistic', statisticShape, 'One figure.');

export type Link = z.output<ReturnType<typeof link>>;
