import { useState } from 'react';

/** Runs what a button does, and tells whether it is running or why it failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function run(job: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    await job().catch((error: Error) => setFailure(error.message));
    setBusy(false);
  }
  return { run, busy, failure };
}
