import { useEffect, useState } from 'react';
import { call } from './api';

interface Answer<Args, Reply> {
  /** The call that this answers. */
  key?: string;
  args?: Args;
  reply?: Reply;
  error?: Error;
}

/**
 * The reply to a call, made again whenever `args` or `revision` changes. While another is on its
 * way, the last stays, with the `args` that it had.
 */
export function useCall<Args extends object, Reply>(name: string, args: Args, revision = 0) {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<Answer<Args, Reply>>({});
  const key = JSON.stringify({ args, attempt, revision });

  useEffect(() => {
    let wanted = true;
    const { args } = JSON.parse(key) as { args: Args };
    call<Reply>(name, args).then(
      (reply) => wanted && setAnswer({ key, args, reply }),
      (error: Error) => wanted && setAnswer({ key, error }),
    );
    return () => void (wanted = false);
  }, [name, key]);

  const loading = answer.key !== key;
  const error = loading ? undefined : answer.error;
  return { ...answer, error, loading, reload: () => setAttempt((last) => last + 1) };
}
