import { withPrefix } from 'gatsby';
import { useCallback, useEffect, useRef, useState, type FormEvent } from 'react';
import toast from 'react-hot-toast/headless';
import { useSite } from '../../components/use-site';
import type { Form } from './form';
import { isInternal } from '../../lib/addresses';
import { fill } from '../../lib/fill';
import { leadLimits } from '../../lib/lead-limits';
import { recall, remember } from '../../lib/tab-memory';
import { readAnswers, restoreAnswers, type Answers } from './answers';
import { deliver, prepare, type Failure, type Outcome } from './deliver';

type Status = 'idle' | 'sending' | 'activated' | Outcome;

/** The states of a form. Its controls stay uncontrolled, so hydration keeps what is in them. */
export function useLeadForm(name: string, form: Form) {
  const { failures } = useSite().wording.forms;
  const ref = useRef<HTMLFormElement>(null);
  const [status, setStatus] = useState<Status>('idle');
  const [answers, setAnswers] = useState<Answers>({});
  const busy = useRef(false);

  const explain = (failure: Failure) =>
    fill(failures[failure], { limit: leadLimits.charactersPerField.toLocaleString('en-US') });

  const saveDraft = useCallback(
    (element: HTMLFormElement) => {
      const typed = readAnswers(element, form.fields);
      remember(`draft:${name}`, typed);
      setAnswers(typed);
      return typed;
    },
    [name, form.fields],
  );

  useEffect(() => {
    if (!ref.current) return;
    restoreAnswers(ref.current, recall(`draft:${name}`));
    saveDraft(ref.current);
  }, [name, saveDraft]);

  useEffect(() => {
    if (form.activated && new URLSearchParams(location.search).get('activated') === 'true')
      setStatus('activated');
    if (!form.next) return;
    // Back from the app shows the page as it was left, still saying that it is on its way there.
    const onShow = ({ persisted }: PageTransitionEvent) =>
      persisted && setStatus((last) => (last === 'sent' ? 'idle' : last));
    addEventListener('pageshow', onShow);
    return () => removeEventListener('pageshow', onShow);
  }, [form.activated, form.next]);

  async function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy.current) return;
    const element = event.currentTarget;
    const fields = saveDraft(element);
    const website = element.querySelector<HTMLInputElement>('[data-honeypot]')?.value ?? '';

    busy.current = true;
    setStatus('sending');
    const outcome = await deliver({ kind: name, fields, website });
    busy.current = false;
    setStatus(outcome);

    // The visitor may have gone on to another page meanwhile.
    const here = element.isConnected;
    if (outcome !== 'sent') {
      if (!here) toast.error(explain(outcome));
    } else if (form.next) {
      if (here) location.assign(isInternal(form.next) ? withPrefix(form.next) : form.next);
    } else {
      if (!here || !form.joined) toast.success(form.success);
      // `answers` stays: in a demo, the mail link is the only way that they can really be sent.
      element.reset();
      remember(`draft:${name}`, undefined);
      remember(`attempt:${name}`, undefined);
    }
  }

  function onInput(event: FormEvent<HTMLFormElement>) {
    saveDraft(event.currentTarget);
    prepare();
    if (status === 'sent') setStatus('idle');
  }

  const failure = status in failures ? explain(status as Failure) : undefined;
  return { status, failure, answers, formProps: { ref, onSubmit, onInput } };
}
