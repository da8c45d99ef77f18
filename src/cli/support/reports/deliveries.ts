import type { Delivery } from '../../../lib/leads/delivery';
import { receivedAt, utcTime } from '../../../lib/leads/time';
import type { Lead } from './leads';
import { filtersOf, pagesOf, type Selection } from './selection';
import type { Ask } from './source';
import { table } from './terminal';

type Failure = Pick<Lead, 'id' | 'number' | 'created_at' | 'kind' | 'email'> & {
  deliveries: Delivery[];
};

export const failurePages = (ask: Ask, selection: Selection) =>
  pagesOf<Failure>(ask, 'failed_deliveries', filtersOf(selection), 'newest');

function stateOf({ delivered_at, gives_up_at, due_at }: Delivery) {
  if (delivered_at) return `delivered ${utcTime(delivered_at)}`;
  return new Date(gives_up_at) > new Date() ? `due ${utcTime(due_at)}` : 'given up';
}

const HEADINGS = ['Destination', 'Attempts', 'State (UTC)', 'Last error'];

const cellsOf = (delivery: Delivery) => [
  delivery.destination ?? '(no worker has taken it)',
  delivery.attempts,
  stateOf(delivery),
  delivery.last_error ?? '',
];

export const deliveriesTable = (deliveries: Delivery[]) =>
  table([HEADINGS, ...deliveries.map(cellsOf)]);

export const failuresTable = (failures: Failure[]) =>
  table([
    ['Received (UTC)', 'No.', 'Form', 'Email', ...HEADINGS],
    ...failures.flatMap((lead) =>
      lead.deliveries.map((delivery) => [
        ...[receivedAt(lead), lead.number, lead.kind, lead.email],
        ...cellsOf(delivery),
      ]),
    ),
  ]);
