import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { navigate } from 'gatsby';
import toast from 'react-hot-toast/headless';
import { LoginControl } from '../../../src/features/auth/LoginControl';
import { BuyCard } from '../../../src/features/subscription/BuyCard';
import { deployment } from '../../../src/lib/deployment';
import { content } from '../../support/content';
import { plansOf } from '../../support/nodes';
import { pass, renderWithAuth } from '../../support/providers';

const { account, shell } = content.wording;
const card = <BuyCard plan={plansOf(content)[0]} />;
const press = (name) => act(async () => fireEvent.click(screen.getByRole('button', { name })));
const stripeScript = () => document.querySelector('script[src^="https://js.stripe.com/"]');

let warn;

beforeEach(() => {
  jest.useFakeTimers();
  warn = jest.spyOn(console, 'warn').mockImplementation();
  Object.assign(deployment, { stripeButtonId: '', stripeKey: '' });
});

afterEach(() => {
  jest.restoreAllMocks();
  localStorage.clear();
});

async function preview() {
  const auth = await renderWithAuth(
    <>
      <LoginControl />
      <input type="search" />
      {card}
    </>,
  );
  expect(auth.current.user).toBeUndefined();
  await press(account.preview);
  return auth;
}

test('the demo user is kept in the browser until Logout, which leads home', async () => {
  await preview();
  cleanup();
  const auth = await renderWithAuth(<LoginControl />);
  expect(auth.current.plan).toBe('light');

  await press(shell.logout);
  expect(screen.getByRole('link', { name: shell.login })).toBeVisible();
  expect(localStorage).toHaveLength(0);
  expect(navigate).toHaveBeenCalledWith('/');
});

test('the demo works where storage is blocked', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Access is denied.', 'SecurityError');
  });
  const auth = await preview();
  expect(auth.current.signedIn).toBe(true);
  await press(shell.logout);
  expect(auth.current.signedIn).toBe(false);
});

test.each([
  ['the Stay button', () => press(account.stay)],
  ['focus on the card', () => act(() => screen.getByText(account.openApp).focus())],
  ['focus on any other control', () => act(() => screen.getByRole('searchbox').focus())],
  ['Logout', () => press(shell.logout)],
])('%s cancels the redirect', async (_, cancel) => {
  // jsdom reports an attempt to leave the page as an error.
  const error = jest.spyOn(console, 'error');
  await preview();
  expect(screen.getByText(account.redirecting)).toBeVisible();
  await cancel();
  expect(screen.queryByText(account.redirecting)).toBeNull();
  await pass(10_000);
  expect(error).not.toHaveBeenCalled();
});

test('a user who is typing is not interrupted', async () => {
  const auth = await renderWithAuth(
    <>
      <input type="search" />
      {card}
    </>,
  );
  screen.getByRole('searchbox').focus();
  await act(() => auth.current.signIn({}));
  expect(screen.queryByText(account.redirecting)).toBeNull();
  expect(screen.getByRole('searchbox')).toHaveFocus();
});

test('after Stay is pressed with a pointer, a later toast still leaves', async () => {
  await preview();
  fireEvent.pointerEnter(screen.getByText(account.stay));
  await press(account.stay);
  act(() => void toast('Later'));
  expect(screen.getByText('Later')).toBeVisible();
  await pass(4000);
  expect(screen.queryByText('Later')).toBeNull();
});

test('the demo user is not told that the plan on sale is theirs', async () => {
  await preview();
  expect(screen.queryByText(shell.yourPlan)).toBeNull();
});

test.each([
  ['no keys', {}],
  ['a live key without real users', { stripeButtonId: 'buy_btn_1', stripeKey: 'pk_live_1' }],
])('%s: a warning and a link to the app, and no script', async (_, keys) => {
  Object.assign(deployment, keys);
  await preview();
  expect(screen.getByRole('alert')).toHaveTextContent(account.checkoutUnavailable);
  expect(screen.getByText(account.openApp)).toHaveAttribute('href', content.site.appUrl);
  expect(warn).toHaveBeenCalledTimes(1);
  expect(stripeScript()).toBeNull();
});

test('a slow script gives way to the link, and is used if it does arrive', async () => {
  Object.assign(deployment, { stripeButtonId: 'buy_btn_1', stripeKey: 'pk_test_1' });
  await preview();
  await press(account.stay);
  await pass(10_000);
  expect(screen.getByRole('alert')).toBeVisible();

  await act(async () => fireEvent.load(stripeScript()));
  expect(document.querySelector('stripe-buy-button')).toHaveAttribute('buy-button-id', 'buy_btn_1');
});
