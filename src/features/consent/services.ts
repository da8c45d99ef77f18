import { withPrefix } from 'gatsby';
import type { Site } from '../../components/use-site';
import { isInternal } from '../../lib/addresses';
import { startOutsideScript } from '../../lib/outside-script';
import { answer, choice, CHOICE_KEY } from './choice';
import { tellGoogle } from './google';
import { keepVisit } from './keep-visit';
import { noteTraces, removeTraces, watchTraces } from './traces';
import { stopTags } from './withdraw';

type Service = Site['services'][number];

let site: Site | undefined;
const started = new Map<string, Service['purpose']>();
const arrivals: Promise<unknown>[] = [];
/** Tags cannot be unloaded, so after a withdrawal this document starts no more of them. */
let isStopped = false;

const needsConsent = (purpose: Service['purpose']) =>
  purpose === 'advertising' || purpose === 'statistics';

const isAllowed = (purpose: Service['purpose']) => !needsConsent(purpose) || choice()?.[purpose];

/** Gatsby's `Script` would be 2 KB, and keeps no order. */
function start({ script: address, data, purpose }: Service) {
  if (!address || started.has(address) || !isAllowed(purpose)) return;
  started.set(address, purpose);
  if (needsConsent(purpose)) watchTraces();
  const src = isInternal(address) ? withPrefix(address) : address;
  // In order, since a set-up script comes before its tag.
  const script = Object.assign(document.createElement('script'), { src, async: !purpose });
  for (const [name, value] of Object.entries(data))
    script.setAttribute(name.replace(/^(data-)?/, 'data-'), String(value));
  arrivals.push(new Promise((resolve) => (script.onload = script.onerror = resolve)));
  startOutsideScript(script);
}

export const allArrived = () => Promise.all(arrivals);

function followChoice() {
  tellGoogle();
  keepVisit();
  if (isStopped) return;
  isStopped = ![...started.values()].every(isAllowed);
  if (isStopped) stopTags();
  else site?.services.forEach(start);
}

const loadNotice = () => import('./notice');

export const showChoices = () =>
  loadNotice().then(({ show }) => site && show('choices', site, followChoice));

function askIfUnanswered() {
  if (site?.consent && (!answer() || document.getElementById('cc-main')))
    loadNotice().then(({ show }) => site && show('notice', site, followChoice), console.warn);
}

function catchUp() {
  followChoice();
  askIfUnanswered();
}

function listen() {
  // The choice may have changed in another tab, or while this page waited for Back.
  addEventListener('storage', ({ key }) => (key ?? CHOICE_KEY) === CHOICE_KEY && catchUp());
  addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
  for (const type of ['visibilitychange', 'pagehide'])
    addEventListener(type, () => {
      keepVisit();
      noteTraces();
    });
  // A window beside this one may withdraw while both stay in view.
  addEventListener('blur', noteTraces);
  // The answer may have expired, or been withdrawn where the tags were not running.
  if (!choice()?.advertising && !choice()?.statistics) removeTraces();
}

/** Starts what may run, and asks about the rest. Called again when the page's language changes. */
export function runServices(given: Site) {
  if (given.consent && !site) listen();
  site = given;
  catchUp();
}
