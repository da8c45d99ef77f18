import { z } from 'zod';
import { amount, day, flag, group, link, list, optionalList, price, text } from './fields';
import { hinted } from './hints';

export const planSchema = hinted(
  { named: true },
  group(
    {
      name: text('The name of the plan.'),
      price: price(
        'The monthly price, such as 29.99, or words such as Contact us. As a placeholder it gains the currency sign.',
      ).optional(),
      yearlyPrice: amount(
        'The price of a whole year. It adds a monthly or yearly switch.',
      ).optional(),
      tokens: text('The AI token allowance, such as 100K.').optional(),
      summary: text('Whom the plan is for.'),
      stages: z
        .array(z.int().min(1))
        .default([])
        .describe('The feature stages that the plan opens.'),
      allStages: flag('Opens every stage, present and future.'),
      features: list(z.string().min(1), 'What the plan includes.'),
      badge: text('A label that makes this plan stand out.').optional(),
      action: link('The button of the plan.'),
    },
    'A plan, under its id.',
  ),
);

export const trialSchema = group(
  {
    days: z.int().min(1).describe('The length of the free trial.'),
    tokens: text('Its token allowance, such as 100,000.').optional(),
    features: list(z.string().min(1), 'What the trial includes.'),
    validThrough: day(
      'The last day of the offer. After it, search engines are not told of it.',
    ).optional(),
  },
  'The free trial.',
);

const row = z
  .object({ feature: text('The name of the row.') })
  .catchall(
    hinted(
      { named: true },
      text("A cell, under its plan's id. Yes and No are drawn as a tick and a dash."),
    ),
  )
  .describe('One row.');

export const planSettings = z.object({
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/, 'use a three-letter code such as USD')
    .default('USD')
    .describe('The currency of all prices.'),
  period: text('What follows a price, such as /month.').default('/month'),
  yearlyPeriod: text('What follows a yearly price. Without it, /year.').optional(),
  trial: trialSchema.optional(),
  comparison: optionalList(row, 'The rows of the comparison table.'),
});

export const plansSchema = planSettings
  .catchall(planSchema)
  .describe('The trial and the plans. Write {{plans.light.price}} and the like everywhere else.');

/** Every entry that is not a setting, in the order of the file. */
export const plansIn = (file: z.output<typeof plansSchema>) =>
  Object.entries<z.output<typeof planSchema>>(file).flatMap(([slug, plan]) =>
    slug in planSettings.shape ? [] : { slug, ...plan },
  );
