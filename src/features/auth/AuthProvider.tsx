import { useEffect, useState, type ReactNode } from 'react';
import { useSite } from '../../components/use-site';
import type * as Developer from '../dev-tools';
import { createController } from './controller';
import { AuthContext } from './use-auth';
import { visitor } from './visitor';

export function AuthProvider({ children }: { children: ReactNode }) {
  const site = useSite();
  const [state, setState] = useState(visitor);
  const [{ sync, actions }] = useState(() => createController(site, setState));
  const [developer, setDeveloper] = useState<typeof Developer>();

  useEffect(() => {
    if (process.env.GATSBY_BACKEND === 'local')
      import('../dev-tools').then((tools) => {
        setDeveloper(tools);
        // Their switches are in storage, where another tab may change them.
        addEventListener('storage', () => setDeveloper({ ...tools }));
      }, console.warn);

    // Nothing announces a cookie that the app has changed, so it is read when the visitor returns.
    const events = ['focus', 'visibilitychange', 'storage'];
    events.forEach((name) => addEventListener(name, sync));
    sync();
    return () => events.forEach((name) => removeEventListener(name, sync));
  }, [sync]);

  const auth = { ...state, ...actions };
  return (
    <AuthContext.Provider value={developer ? developer.override(auth, site) : auth}>
      {children}
      {developer && <developer.Tools />}
    </AuthContext.Provider>
  );
}
