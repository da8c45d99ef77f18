import { fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server.node';
import { formPages } from '../../support/forms';
import {
  button,
  complete,
  control,
  eachInNewTab,
  forms,
  mailOf,
  page,
  show,
  submit,
  type,
  wait,
  wording,
} from './support';

eachInNewTab('demo');

test.each(Object.keys(formPages))('every field of %s has its label, name and rule', (name) => {
  show(name);
  for (const field of forms[name].fields.filter(({ type }) => type !== 'toggles')) {
    const element = control(field.name);
    expect(element).toHaveAccessibleName(
      field.required ? field.label : `${field.label} ${wording.optional}`,
    );
    expect(element.required).toBe(field.required);
    expect(element).toHaveValue('');
    expect(element).not.toHaveAttribute('maxlength');
  }
  expect(control('email').type).toBe('email');
});

test.each([
  ['trial', 1500],
  ['waitlist', 2000],
  ['contact', 1000],
])('the demo %s form takes %i ms and makes no request', async (name, delay) => {
  show(name);
  complete(name);
  await submit();
  await wait(delay - 1);
  expect(button()).toBeDisabled();
  expect(button()).toHaveTextContent(forms[name].submitting);
  expect(control('email')).toBeDisabled();

  await wait(1);
  expect(screen.getByRole('status')).toHaveTextContent(forms[name].success);
  expect(screen.getByRole('status')).toHaveFocus();
  expect(screen.getByRole('status')).toHaveTextContent(wording.demo);
  expect(location.hash).toBe(name === 'trial' ? '#app' : '');
  expect(fetch).not.toHaveBeenCalled();
});

test('a sent message is confirmed twice, cleared, and left only in the mail link', async () => {
  show('contact');
  expect(control('message').rows).toBe(6);
  complete('contact');
  await submit();
  await wait(1000);
  expect(screen.getAllByText(forms.contact.success)).toHaveLength(2);
  expect(control('message')).toHaveValue('');
  expect(mailOf(screen.getByText(wording.mail)).body).toContain('message@example.com');
  expect(JSON.stringify(sessionStorage)).not.toContain('example.com');
});

test.each([
  ['?activated=true', true],
  ['?activated=false', false],
])('the trial page at %s shows the activated screen: %s', (query, shown) => {
  history.replaceState(null, '', query);
  show('trial');
  expect(screen.queryByText(forms.trial.activated.heading) !== null).toBe(shown);
  expect(button() === null).toBe(shown);
});

test('Back from the app finds the trial form ready', async () => {
  show('trial');
  complete('trial');
  await submit();
  await wait(1500);
  fireEvent(window, new PageTransitionEvent('pageshow', { persisted: true }));
  expect(button()).toBeEnabled();
  expect(screen.queryByRole('status')).toBeNull();
});

test('a visitor who has moved on is not pulled to the app', async () => {
  const { rerender } = show('trial');
  complete('trial');
  await submit();
  rerender(page(null));
  await wait(1500);
  expect(location.hash).toBe('');
});

test('the consultation mail holds the answers, and placeholders until then', () => {
  const consultation = { ...forms.trial.consultation, body: '{company}\n{industry}\n{name}' };
  const field = (name) => forms.trial.fields.find((field) => field.name === name);
  const [industry] = field('industry').options;
  show('trial', { consultation });
  type({ company: 'A&B {name}', industry: industry.value });
  expect(mailOf(screen.getByText(consultation.label))).toEqual({
    subject: consultation.subject,
    body: `A&B {name}\r\n${industry.label}\r\n[${field('name').label}]`,
  });
});

test('a message too long for a mail link is to be pasted, and the rest is filled in', () => {
  show('contact');
  type({ name: 'Zoë', message: 'long '.repeat(1000) });
  const link = screen.getByText(wording.mail);
  expect(link.href.length).toBeLessThan(2000);
  expect(mailOf(link).body).toContain(': Zoë');
  expect(mailOf(link).body).toContain(wording.paste);
});

test.each([false, true])('answers outlive the page (storage blocked: %s)', (blocked) => {
  if (blocked) {
    jest.spyOn(window, 'sessionStorage', 'get').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });
  }
  const { unmount } = show('waitlist');
  type({ name: 'Zoë', role: 'other' });
  fireEvent.click(screen.getAllByRole('checkbox')[1]);
  unmount();

  show('waitlist');
  expect(control('name')).toHaveValue('Zoë');
  expect(control('role')).toHaveValue('other');
  expect(screen.getAllByRole('checkbox', { checked: true })).toEqual([
    screen.getAllByRole('checkbox')[1],
  ]);
});

test('what is typed before hydration wins over an older draft', () => {
  const { unmount } = show('contact');
  type({ name: 'Earlier', message: 'Earlier' });
  unmount();

  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(page('contact'));
  type({ message: 'Just now' });
  render(page('contact'), { container, hydrate: true });
  expect(control('message')).toHaveValue('Just now');
  expect(control('name')).toHaveValue('Earlier');
});
