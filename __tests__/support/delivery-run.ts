import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { newDataFolder, startEmbedded } from './embedded';
import { aLead, raiseLimits, submit } from './leads';
import { SECRET, startReceiver } from './receiver';

const LEADS = 500;
const AT_ONCE = 50;
const KILL_AFTER = [150, 350];

/**
 * Sends 500 leads, 50 at a time, with a receiver that fails half its calls and a server that is
 * killed twice. `skipWaits` brings retries forward once all are in; the benchmark sits them out.
 */
export async function deliverThroughFailures({ skipWaits }: { skipWaits: boolean }) {
  const receiver = await startReceiver();
  receiver.answer = (response) => {
    const [dice = 0] = createHash('sha256').update(String(receiver.calls.length)).digest();
    if (dice < 128) response.end();
    else if (dice < 192) response.writeHead(500).end();
    else response.destroy();
  };
  const dataDir = await newDataFolder();
  const webhooks = { LEAD_WEBHOOK_URL: receiver.url, LEAD_WEBHOOK_SECRET: SECRET };
  let running = startEmbedded({ dataDir, webhooks });
  const acknowledged: string[] = [];

  // As a visitor does: the same lead again, until it is acknowledged.
  async function insist(lead: { id: string }) {
    let reply: Response | undefined;
    while (!reply) reply = await submit(await running, lead).catch(() => undefined);
    if (reply.status !== 204) throw new Error(`a lead got ${reply.status}`);
    if (!KILL_AFTER.includes(acknowledged.push(lead.id))) return;
    running = running
      .then((server) => server.kill())
      .then(() => startEmbedded({ dataDir, webhooks }));
  }

  try {
    await raiseLimits(await running);
    const start = performance.now();
    const waiting = Array.from({ length: LEADS }, () => aLead({ kind: 'webinar' })).values();
    await Promise.all(
      Array.from({ length: AT_ONCE }, async () => {
        for (const lead of waiting) await insist(lead);
      }),
    );

    const { sql } = await running;
    while ((await sql('select from lead_deliveries where delivered_at is null')).length > 0) {
      if (skipWaits) await sql('update lead_deliveries set due_at = now()');
      await delay(500);
    }
    const taken = receiver.calls.filter((call) => call.isTaken && call.isSigned);
    return {
      acknowledged,
      stored: (await sql<{ id: string }>('select id from leads')).map(({ id }) => id),
      delivered: new Set(taken.map(({ id }) => id)),
      underAnotherId: receiver.calls.filter(({ id, body }) => JSON.parse(body).data.id !== id),
      calls: receiver.calls.length,
      seconds: (performance.now() - start) / 1000,
    };
  } finally {
    await (await running).close();
    await receiver.close();
    rmSync(dataDir, { recursive: true });
  }
}
