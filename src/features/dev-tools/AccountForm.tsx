import { useState, type FormEvent } from 'react';
import { Button } from '../../components/Button';
import type { Outcome } from '../auth/types';
import { useAuth } from '../auth/use-auth';
import * as styles from './DevTools.module.css';

const scopes = { local: 'Here', others: 'Elsewhere', global: 'Everywhere' } as const;

/** Stands in for the app's sign-in page, against the embedded back end. */
export function AccountForm() {
  const { user, signIn, signUp, signOut } = useAuth();
  const [busy, setBusy] = useState(false);
  const [status, setStatus] = useState('');

  async function report(action: Promise<Outcome>, done: string) {
    setBusy(true);
    setStatus('');
    const { error } = await action;
    setStatus(error ? error.message : done);
    setBusy(false);
  }

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const name = String(fields.get('account')).trim();
    const password = String(fields.get('password'));
    const credentials = /^\+?\d+$/.test(name)
      ? { phone: name, password }
      : { email: name, password };

    const { submitter } = event.nativeEvent as SubmitEvent;
    if (submitter?.dataset.creates) void report(signUp(credentials), 'Signed up.');
    else void report(signIn(credentials), 'Signed in.');
  }

  return (
    <div className={styles.group}>
      {user ? (
        <div className={styles.row} role="group" aria-labelledby="dev-sign-out">
          <p id="dev-sign-out">Sign out</p>
          {(['local', 'others', 'global'] as const).map((scope) => (
            <Button
              key={scope}
              compact
              secondary
              disabled={busy}
              onClick={() => report(signOut(scope), `Signed out ${scopes[scope].toLowerCase()}.`)}
            >
              {scopes[scope]}
            </Button>
          ))}
        </div>
      ) : (
        <form className={styles.form} onSubmit={submit}>
          <label>
            Email or phone
            <input name="account" autoComplete="username" required />
          </label>
          <label>
            Password
            <input name="password" type="password" autoComplete="current-password" required />
          </label>
          <div className={styles.row}>
            <Button compact type="submit" disabled={busy}>
              Sign in
            </Button>
            <Button compact secondary type="submit" disabled={busy} data-creates>
              Sign up
            </Button>
          </div>
        </form>
      )}
      <p className="small" role="status">
        {status}
      </p>
    </div>
  );
}
