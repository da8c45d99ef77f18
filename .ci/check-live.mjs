// Waits until the live site is the given build. The Deploy workflow ends with it.
//   node .ci/check-live.mjs "$(cat public/_release.json)" [SECONDS]
// LIVE_URL replaces the build's own address, while its domain still leads to another site.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';

// GitHub Pages caches a file for ten minutes.
const [release, seconds = 660] = process.argv.slice(2);
const { url, digest } = JSON.parse(release);
const site = (process.env.LIVE_URL || url).replace(/\/+$/, '');
const deadline = Date.now() + Number(seconds) * 1000;

/** Why the live site is not this build, or nothing if it is. */
async function difference() {
  const response = await fetch(`${site}/_release.json?${randomUUID()}`, {
    signal: AbortSignal.timeout(20_000),
  });
  if (!response.ok) return `/_release.json answers ${response.status}`;
  const live = await response.json().catch(() => ({}));
  return live.digest === digest ? undefined : 'it serves another build';
}

for (;;) {
  const reason = await difference().catch(
    (error) => `it cannot be reached (${error.cause?.code ?? error.message})`,
  );
  if (!reason) break;
  if (Date.now() >= deadline) {
    console.error(
      `error: ${site}/ is not the build that was just deployed: ${reason}. See "The live check" in docs/deploying.md.`,
    );
    process.exit(1);
  }
  await delay(5000);
}
console.log(`${site}/ is the build that was just deployed.`);
