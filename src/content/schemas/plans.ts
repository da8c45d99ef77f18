import { z } from 'zod';
import { amount, day, flag, group, link, list, text } from './fields';

export const planIds = ['light', 'pro', 'enterprise'] as const;

const plan = (name: string) =>
  group(
    {
      name: text('The name of the plan.'),
      price: amount(
        'The monthly price, such as 29.99. As a placeholder it gains the currency sign.',
      ),
      tokens: text('The AI token allowance, such as 100K.'),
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
    `The ${name} plan.`,
  );

const cell = (name: string) =>
  text(`The cell for ${name}. Yes and No are drawn as a tick and a dash.`);

export const plansSchema = group(
  {
    currency: z
      .string()
      .regex(/^[A-Z]{3}$/, 'use a three-letter code such as USD')
      .describe('The currency of all prices.'),
    period: text('What follows a price, such as /month.'),
    trial: group(
      {
        days: z.int().min(1).describe('The length of the free trial.'),
        tokens: text('Its token allowance, such as 100,000.'),
        features: list(z.string().min(1), 'What the trial includes.'),
        validThrough: day(
          'The last day of the offer. After it, search engines are not told of it.',
        ).optional(),
      },
      'The free trial.',
    ),
    light: plan('Light'),
    pro: plan('Pro'),
    enterprise: plan('Enterprise'),
    comparison: list(
      group(
        {
          feature: text('The name of the row.'),
          light: cell('Light'),
          pro: cell('Pro'),
          enterprise: cell('Enterprise'),
        },
        'One row.',
      ),
      'The rows of the comparison table.',
    ),
  },
  'The trial and the plans. Write {{plans.light.price}} and the like everywhere else.',
);

export const planSchema = plansSchema.shape.light.describe('A plan of content/plans.yaml.');

export type PlanId = (typeof planIds)[number];
