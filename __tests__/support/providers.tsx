import { act, render } from '@testing-library/react';
import { AuthProvider } from '../../src/features/auth/AuthProvider';
import { useAuth } from '../../src/features/auth/use-auth';
import { ToastProvider } from '../../src/features/toasts/ToastProvider';

/** Renders under the site's providers. The result's `current` is what `useAuth` gives. */
export async function renderWithAuth(children = null) {
  const auth = { current: undefined };
  function Probe() {
    auth.current = useAuth();
    return children;
  }

  await act(async () =>
    render(
      <AuthProvider>
        <ToastProvider>
          <Probe />
        </ToastProvider>
      </AuthProvider>,
    ),
  );
  return auth;
}

/** Moves Jest's fake clock on. */
export const pass = (milliseconds) => act(() => jest.advanceTimersByTimeAsync(milliseconds));
