import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openBackend } from '../../src/server/backend';

// PGlite gives no more of a reason than this, on a full disk or a damaged one.
jest.mock('../../src/server/backend/lite', () => ({
  startLite: () => Promise.reject(new Error('Aborted()')),
}));

test.each([
  [0, /^the disk is full/],
  [1_000_000, /cannot be opened.*Restore a copy/],
])('a database that fails to open with %d blocks free says why', async (bavail, message) => {
  const dataDir = fs.mkdtempSync(join(tmpdir(), 'site-disk-'));
  jest.spyOn(fs, 'statfsSync').mockReturnValue({ bavail, bsize: 4096 });
  const backend = await openBackend(dataDir);
  await expect(backend.start()).rejects.toThrow(message);
  await backend.close();
  fs.rmSync(dataDir, { recursive: true });
});
