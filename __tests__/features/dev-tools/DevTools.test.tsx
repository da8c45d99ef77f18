import { fireEvent, screen } from '@testing-library/react';
import { isLocalHost } from '../../../src/features/dev-tools/local-host';
import { content } from '../../support/content';
import { pass, renderWithAuth } from '../../support/providers';

// jsdom's address cannot change its host.
jest.mock('../../../src/features/dev-tools/local-host');
const actual = jest.requireActual('../../../src/features/dev-tools/local-host');

const corner = () => screen.queryByRole('button', { name: 'Developer tools' });

beforeEach(() => {
  process.env.GATSBY_BACKEND = 'local';
  jest.useFakeTimers();
  isLocalHost.mockReturnValue(true);
});

afterEach(() => {
  delete process.env.GATSBY_BACKEND;
  jest.restoreAllMocks();
  localStorage.clear();
});

test.each([
  ['localhost', true],
  ['www.site.localhost', true],
  ['127.0.0.1', true],
  ['[::1]', true],
  ['localhost.example.com', false],
  ['notlocalhost', false],
  ['192.168.1.20', false],
])('%s is local: %s', (host, local) => expect(actual.isLocalHost(host)).toBe(local));

test('dev mode gives the admin_dev user', async () => {
  localStorage.setItem('dev-mode', 'on');
  expect((await renderWithAuth()).current).toMatchObject({
    developerBypass: true,
    plan: 'light',
    permissions: {
      role: 'admin_dev',
      canBypassMFA: true,
      canExtendSession: true,
      hasUnlimitedTokens: true,
      maxSessionHours: 8760,
    },
  });
});

test.each([
  ['switch', /Dev mode/, 500, { 'dev-mode': 'on' }],
  ['button', content.plans.pro.name, 300, { 'dev-plan': 'pro' }],
])('the %s %s saves, and reloads after %i ms', async (role, name, delay, saved) => {
  // jsdom reports a reload as an error.
  const reload = jest.spyOn(console, 'error').mockImplementation();
  await renderWithAuth();
  fireEvent.click(corner());
  fireEvent.click(screen.getByRole(role, { name }));
  expect({ ...localStorage }).toEqual(saved);

  await pass(delay - 1);
  expect(reload).not.toHaveBeenCalled();
  await pass(1);
  expect(String(reload.mock.calls)).toMatch(/navigation/);
});

test('the panel refreshes each second, and hides at the 2 s check of the host', async () => {
  await renderWithAuth();
  fireEvent.click(corner());
  isLocalHost.mockReturnValue(false);

  await pass(1000);
  expect(screen.getByText('Checked at').nextSibling.textContent).toBe(
    new Date().toLocaleTimeString(),
  );
  await pass(1000);
  expect(corner()).toBeNull();
});

test('a switch that another tab turns is followed', async () => {
  const auth = await renderWithAuth();
  for (const value of ['on', 'off']) {
    localStorage.setItem('dev-mode', value);
    fireEvent(window, new StorageEvent('storage', { key: 'dev-mode' }));
    expect(auth.current.developerBypass).toBe(value === 'on');
  }
});
