import { existsSync } from 'node:fs';
import { UserError } from '../../src/lib/user-error';
import { onPath } from './on-path';

// The headless shell comes first: it has no windows to draw, so the tests take far less time.
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];

export function chromiumPath() {
  const found = process.env.CHROME_PATH || onPath(names);
  if (!found || !existsSync(found))
    throw new UserError(
      'Chromium was not found. Put it on PATH, or set CHROME_PATH to Chrome or Chromium.',
    );
  return found;
}

/** No name but localhost resolves, so a request that a test fails to intercept goes nowhere. */
export const offlineFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost',
];

export const launchOptions = () => ({ executablePath: chromiumPath(), args: offlineFlags });
