import { withPrefix } from 'gatsby';
import { useEffect, useRef, useState, type FormEvent } from 'react';
import { flushSync } from 'react-dom';
import { useSite } from '../../components/use-site';
import type { Form } from './form';
import { isInternal } from '../../lib/addresses';
import { deployment } from '../../lib/deployment';
import { fill } from '../../lib/fill';
import { leadLimits } from '../../lib/lead-limits';
import { recall, remember } from '../../lib/tab-memory';
import { announce, hasForgotten, noteStep, sendStep } from '../analytics/steps';
import { useWithCampaign } from '../analytics/to-app';
import { tagsArrived } from '../consent/use-services';
import { readAnswers, reportBlanks, type Answers } from './answers';
import { deliver } from './deliver';
import { forgetAttempt, lastAttempt, type Failure, type Outcome } from './lead';
import { handOver, opensInPlace, prefill, withAnswers } from './next';
import { toast } from '../toasts/toast';

type Status = 'idle' | 'sending' | 'activated' | Outcome;

/**
 * A send outlives its page. A visitor who comes back finds the form still sending, and the outcome
 * is shown in that new copy of it.
 */
const underway = new Map<string, { element: HTMLFormElement; show(outcome: Outcome): void }>();

/** The states of a form. Its controls stay uncontrolled, so hydration keeps what is in them. */
export function useLeadForm(name: string, form: Form) {
  const { language, wording, services } = useSite();
  const { failures, demo } = wording.forms;
  const withCampaign = useWithCampaign();
  const ref = useRef<HTMLFormElement>(null);
  const [status, setStatus] = useState<Status>('idle');
  const [answers, setAnswers] = useState<Answers>({});
  /** The status was found on arrival, so it must not move the focus or the page. */
  const [isFound, setFound] = useState(false);

  const explain = (failure: Failure) =>
    fill(failures[failure], { limit: leadLimits.charactersPerField.toLocaleString(language) });

  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    window.siteDrafts.restore(element);
    prefill(element);
    // It was started before the reload.
    if (hasForgotten() && recall(`draft:${name}`)) noteStep('form', name);
    setAnswers(readAnswers(element, form.fields));

    const send = underway.get(name);
    if (send) {
      Object.assign(send, { element, show: setStatus });
      setStatus('sending');
    } else if (lastAttempt(name) || recall(`unlocked:${name}`)) {
      setFound(true);
      setStatus(lastAttempt(name) ? 'unconfirmed' : 'sent');
    }
  }, [name, form.fields]);

  useEffect(() => {
    if (form.activated && new URLSearchParams(location.search).get('activated') === 'true')
      setStatus('activated');
    if (!form.next) return;
    // Back from the app shows the page as it was left, still saying that it is on its way there.
    function onShow({ persisted }: PageTransitionEvent) {
      if (persisted) setStatus((last) => (last === 'sent' ? 'idle' : last));
    }
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, [form.activated, form.next]);

  async function goTo(next: string, sent: Answers, from: HTMLFormElement) {
    if (isInternal(next) && opensInPlace(next)) return handOver(next, sent);
    if (services.length > 0) await tagsArrived();
    if (!from.isConnected) return;
    if (isInternal(next)) location.assign(window.siteVisit.carry(withPrefix(next)));
    else location.assign(withCampaign(withAnswers(next, sent)));
  }

  const countStart = () => noteStep('form', name) && sendStep('form', name);

  async function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const element = event.currentTarget;
    if (underway.get(name)?.element === element || reportBlanks(element)) return;
    const fields = readAnswers(element, form.fields);
    const website = element.querySelector<HTMLInputElement>('[data-honeypot]')?.value ?? '';

    // All of it may have been typed before hydration.
    countStart();
    const send = { element, show: setStatus };
    underway.set(name, send);
    setAnswers(fields);
    setFound(false);
    setStatus('sending');
    const outcome = await deliver({ kind: name, fields, website });
    underway.delete(name);
    send.show(outcome);

    // The visitor may have gone on to another page meanwhile.
    const here = send.element.isConnected;
    if (outcome !== 'sent') return void (here || toast.error(explain(outcome)));

    // However many attempts it took, one is confirmed. A demo makes none, and a bot's is not stored.
    if (lastAttempt(name) && !website) {
      announce({ event: 'generate_lead', form: name });
      window.siteGoals?.('form', name);
    }
    send.element.reset();
    window.siteDrafts.forget(name);
    forgetAttempt(name);
    // In a demo the answers stay, since the mail link is the only way that they can really be sent.
    if (deployment.backend !== 'demo') setAnswers({});
    // Nobody should have to give their address twice for one file.
    if (form.screen?.isDownload) remember(`unlocked:${name}`, true);

    if (form.next) {
      if (here) await goTo(form.next, fields, send.element);
    } else if (!here && deployment.backend === 'demo') toast(demo);
    else if (!here || !form.screen) toast.success(form.success);
  }

  function onInput(event: FormEvent<HTMLFormElement>) {
    setAnswers(readAnswers(event.currentTarget, form.fields));
    countStart();
    if (status === 'sent') setStatus('idle');
  }

  function startAgain() {
    remember(`unlocked:${name}`, undefined);
    flushSync(() => setStatus('idle'));
    ref.current?.querySelector<HTMLElement>('[name]:not([type=hidden])')?.focus();
  }

  /** The request outlives the page. */
  const tryOnceMore = () => ref.current?.requestSubmit();

  const failure = status in failures ? explain(status as Failure) : undefined;
  return {
    status,
    failure,
    answers,
    isFound,
    startAgain,
    tryOnceMore,
    formProps: { ref, onSubmit, onInput },
  };
}
