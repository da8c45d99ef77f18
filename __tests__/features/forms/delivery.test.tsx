import { fireEvent, screen } from '@testing-library/react';
import { notePage } from '../../../src/features/analytics/arrival';
import { leadLimits } from '../../../src/lib/lead-limits';
import {
  button,
  complete,
  control,
  eachInNewTab,
  forms,
  leads,
  mailOf,
  page,
  show,
  submit,
  type,
  wait,
  wording,
} from './support';

eachInNewTab('local');

const never = () => new Promise(() => undefined);
const dropped = () => Promise.reject(new TypeError('Failed to fetch'));
const answer = (status) => async () => ({ status });

test('a lead holds the answers given, the page and the campaign that began the visit', async () => {
  document.documentElement.lang = 'de';
  const outside = { query: '', referrer: 'https://news.example/' };
  notePage('/first/', '?utm_source=news+letter&utm_term=&email=a@example.com', outside);
  notePage('/blog/', '?page=2', { query: '', referrer: '' });
  show('waitlist');
  const answers = complete('waitlist');
  type({ company: '  ', name: 'Zo\0ë' });
  const [first, , third] = screen.getAllByRole('checkbox');
  [first, third].forEach((chip) => fireEvent.click(chip));
  await submit();

  expect(fetch.mock.calls[0]).toMatchObject([
    '/rest/v1/rpc/submit_lead',
    { method: 'POST', headers: { apikey: 'key' } },
  ]);
  expect(leads()).toEqual([
    {
      id: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
      kind: 'waitlist',
      language: 'de',
      page: '/contact/',
      entry: '/first/',
      referrer: 'https://news.example/',
      utm: { source: 'news letter' },
      website: '',
      fields: { ...answers, name: 'Zoë', interests: [first.value, third.value] },
    },
  ]);
  expect(screen.getByRole('heading')).toHaveTextContent(forms.waitlist.joined.heading);
  expect(screen.queryByText(wording.demo)).toBeNull();
});

test.each([
  ['no connection', 'offline', dropped],
  ['a dropped connection', 'unavailable', dropped],
  ['a captive portal', 'unavailable', answer(200)],
  ['a server error', 'unavailable', answer(503)],
  ['silence', 'timeout', never],
  ['a 400', 'refused', answer(400)],
  ['a 413', 'tooLong', answer(413)],
  ['a 429', 'limited', answer(429)],
])('%s shows "%s", keeps the text and retries under the same id', async (_, failure, reply) => {
  jest.spyOn(navigator, 'onLine', 'get').mockReturnValue(failure !== 'offline');
  fetch.mockImplementationOnce(reply);
  show('contact');
  const { message } = complete('contact');
  await submit();
  await wait(15_000);

  const alert = screen.getByRole('alert');
  expect(alert).toHaveTextContent(wording.failures[failure].replace('{limit}', '100,000'));
  expect(alert).toHaveFocus();
  expect(mailOf(alert.querySelector('a')).body).toContain(message);
  expect(control('message')).toHaveValue(message);
  expect(button()).toHaveTextContent(wording.retry);

  await submit();
  expect(screen.getByRole('status')).toHaveTextContent(forms.contact.success);
  expect(leads()[1]).toEqual(leads()[0]);
});

test('an edit after a failure is a new lead, and a mere return to the page is not', async () => {
  fetch.mockImplementation(dropped);
  const { unmount } = show('contact');
  complete('contact');
  await submit();
  unmount();
  show('contact');
  await submit();
  type({ message: 'Corrected' });
  await submit();

  const [first, again, edited] = leads();
  expect(again.id).toBe(first.id);
  expect(edited.id).not.toBe(first.id);
  expect(edited.fields.message).toBe('Corrected');
});

test('a second submit while the first is on its way sends nothing', async () => {
  fetch.mockImplementation(never);
  show('contact');
  complete('contact');
  await submit();
  await submit();
  expect(leads()).toHaveLength(1);
  expect(screen.queryByRole('status')).toBeNull();
});

test.each([
  [204, 'status', ''],
  [503, 'alert', 'message@example.com'],
])(
  'a form that is left and returned to is still sending, and shows the %i',
  async (status, role, kept) => {
    let reply;
    fetch.mockReturnValueOnce(new Promise((resolve) => (reply = resolve)));
    const { rerender } = show('contact');
    complete('contact');
    await submit();
    rerender(page(null));
    rerender(page('contact'));
    expect(control('message')).toBeDisabled();
    await submit();

    reply({ status });
    await wait();
    expect(leads()).toHaveLength(1);
    expect(screen.getByRole(role)).toHaveFocus();
    expect(control('message')).toHaveValue(kept);
  },
);

test('a required answer of only spaces is marked, and nothing is sent', async () => {
  show('contact');
  const { name } = complete('contact');
  type({ message: ' \n\u00a0' });
  const reported = jest.fn();
  control('message').addEventListener('invalid', reported);
  await submit();
  expect(reported).toHaveBeenCalled();
  expect(control('name')).toHaveValue(name);
  expect(fetch).not.toHaveBeenCalled();
});

test('a second landing-page email is a new lead, and the same one again is not', async () => {
  show('landing');
  for (const email of ['a@example.com', 'a@example.com', 'b@example.com']) {
    type({ email });
    await submit();
  }
  const [first, again, second] = leads();
  expect(again.id).toBe(first.id);
  expect(second.id).not.toBe(first.id);
});

test('a failure reaches a visitor who has moved on', async () => {
  fetch.mockImplementation(never);
  const { rerender } = show('contact');
  complete('contact');
  await submit();
  rerender(page(null));
  await wait(15_000);
  expect(screen.getByText(wording.failures.timeout)).toBeVisible();
});

test.each([
  [0, 1],
  [1, 0],
])('a message %i characters over the limit makes %i requests', async (over, requests) => {
  show('contact');
  complete('contact');
  type({ message: '🔒'.repeat(leadLimits.charactersPerField + over) });
  await submit();
  expect(fetch).toHaveBeenCalledTimes(requests);
  expect(screen.queryAllByRole('alert')).toHaveLength(over);
});

test.each([
  ['stored', answer(204), 0],
  ['refused', answer(429), 0],
  ['unanswered', never, 1500],
])('a landing-page email that is %s still leads to the app', async (_, reply, delay) => {
  fetch.mockImplementation(reply);
  show('landing');
  const fields = complete('landing');
  await submit();
  await wait(delay);
  expect(leads()).toMatchObject([{ kind: 'landing', fields }]);
  expect(location.href).toBe('http://localhost/contact/#app');
});

test('a field that an editor names "website" is not taken for the honeypot', async () => {
  const fields = [
    ...forms.subscribe.fields,
    { name: 'website', label: 'Site', type: 'text', options: [] },
  ];
  const { unmount } = show('subscribe', { fields });
  type({ email: 'a@example.com', website: 'example.com' });
  unmount();
  show('subscribe', { fields });
  await submit();
  complete('subscribe');
  fireEvent.input(screen.getByLabelText(wording.honeypot), { target: { value: 'spam' } });
  await submit();
  expect(leads()).toMatchObject([
    { website: '', fields: { website: 'example.com' } },
    { website: 'spam' },
  ]);
});
