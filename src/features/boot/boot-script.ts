import { visitScript } from '../analytics/visit-script';
import { draftScript } from '../forms/draft-script';
import { placeScript } from './place-script';

/**
 * The inline script that starts every page. It is the same everywhere, so one CSP hash covers it.
 *
 * 1. It marks the page, for the CSS, as scripted, with its query, and as restoring a scroll position.
 * 2. It takes the stray percent signs out of an address, which Gatsby's router would throw on.
 * 3. Until hydration it holds each submit and the latest button press, and then replays them.
 *    The search opens and closes at once, since its visitor starts to type, and its Enter waits.
 * 4. It starts Gatsby's scripts, which wait in a template, once the page has painted. A hidden tab
 *    never paints, and a touch cannot wait, so both start them at once.
 * 5. Gatsby never asks twice for a file that failed, and a release may have replaced it. So a press
 *    after a failure asks for that file and, if the host answers, loads the page again and repeats
 *    the submit. Where the draft could not be stored, the page stays as it is.
 */
export const bootScript = `
((d) => {
  ${visitScript}
  ${draftScript}
  ${placeScript}
  d.documentElement.dataset.js = '';
  d.documentElement.dataset.query = location.search;
  if (performance.getEntriesByType('navigation')[0]?.type !== 'navigate')
    d.documentElement.dataset.restoring = '';
  const mend = () => {
    for (const part of ['pathname', 'hash']) {
      const url = new URL(location);
      try { decodeURIComponent(url[part].replace(/%(25)+/g, '%')); } catch {
        url[part] = url[part].replaceAll('%', '_');
        history.replaceState(null, '', url);
      }
    }
  };
  mend();
  addEventListener('popstate', mend);

  const held = new Map();
  let wanted, started, hydrated, failed;

  addEventListener('error', ({ target }) => { if (target.matches?.('script')) failed = target.src; }, true);
  addEventListener('unhandledrejection', () => failed ??= location.href);
  const recover = (form) => fetch(failed, { cache: 'no-store' }).then(({ status }) => {
    if (status >= 500 || hydrated) throw status;
    for (const [key, draft] of Object.entries(drafts)) sessionStorage.setItem(key, JSON.stringify(draft));
    if (form) sessionStorage.setItem('resend', [...d.forms].indexOf(form));
    visit.reload();
  }).catch(() => { if (form && !hydrated) form.dataset.held = 'failed'; });

  const start = () => {
    wanted = true;
    const waiting = d.getElementById('gatsby-scripts');
    if (started || !waiting || d.readyState === 'loading') return;
    started = true;
    window.pagePath = waiting.dataset.pagePath;
    for (const original of waiting.content.querySelectorAll('script')) {
      const script = d.createElement('script');
      if (original.hasAttribute('src')) script.src = original.getAttribute('src');
      else script.text = original.text;
      d.body.append(script);
    }
  };

  const hold = (event, replay, form) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    held.set(form ?? event.type, replay);
    start();
    if (failed) recover(form);
  };

  d.addEventListener('submit', (event) => {
    const form = event.target;
    if (hydrated) return;
    form.dataset.held = '';
    hold(event, () => { delete form.dataset.held; form.requestSubmit(); }, form);
  }, true);

  d.addEventListener('click', (event) => {
    const button = !hydrated && event.target.closest('button[type=button]');
    if (!button) return;
    const [inside, next] = [button.closest('dialog'), button.nextElementSibling];
    const opened = !failed && next?.matches('dialog') && next;
    if (opened) { opened.show(); opened.querySelector('input').focus(); }
    if (inside) inside.close();
    else hold(event, () => opened?.open === false || button.click());
  }, true);

  d.addEventListener('keydown', (event) => {
    const { target, key, isComposing } = event;
    if (hydrated || !target.matches('dialog input')) return;
    if (key !== 'Enter' || isComposing) return held.delete('keydown');
    hold(event, () => target.matches('[open] *') && target.dispatchEvent(new KeyboardEvent('keydown', event)));
  }, true);

  d.addEventListener('site:hydrated', () => {
    hydrated = true;
    d.documentElement.dataset.hydrated = '';
    held.forEach((replay) => replay());
  }, { once: true });

  addEventListener('DOMContentLoaded', () => {
    stored((tab) => {
      const form = d.forms[tab.getItem('resend')];
      tab.removeItem('resend');
      failed = undefined;
      form?.requestSubmit();
    });
    if (wanted || d.hidden || !window.PerformancePaintTiming) return start();
    new PerformanceObserver((entries) => {
      if (entries.getEntriesByName('first-contentful-paint').length) start();
    }).observe({ type: 'paint', buffered: true });
    setTimeout(start, 2000);
  });
})(document)`
  .replace(/\n\s*/g, ' ')
  .trim();
