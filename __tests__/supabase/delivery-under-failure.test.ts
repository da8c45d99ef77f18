import { deliverThroughFailures } from '../support/delivery-run';

test('through failed calls and two kills, each lead is stored once and delivered under its id', async () => {
  const run = await deliverThroughFailures({ skipWaits: true });
  const ids = run.acknowledged.toSorted();
  expect(ids).toHaveLength(500);
  expect(run.stored.toSorted()).toEqual(ids);
  expect([...run.delivered].sort()).toEqual(ids);
  expect(run.underAnotherId).toEqual([]);
  expect(run.calls).toBeGreaterThan(900);
}, 300_000);
