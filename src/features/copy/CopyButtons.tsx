import { useEffect, useState } from 'react';
import { useSite } from '../../components/use-site';

const CONFIRMATION_MS = 2000;

/**
 * Makes every copy button on the page work. It listens on the document because most of them are in
 * HTML made from Markdown, which React does not manage.
 */
export function CopyButtons() {
  const { copied, copyFailed } = useSite().wording.shell;
  const [last, setLast] = useState<{ button: Element }>();

  useEffect(() => {
    async function copy(event: MouseEvent) {
      const button = (event.target as Element).closest('.copy-button');
      const code = button?.parentElement?.querySelector('pre');
      if (!button || !code) return;
      try {
        await navigator.clipboard.writeText(code.textContent.trimEnd());
        setLast({ button });
      } catch {
        getSelection()?.selectAllChildren(code);
        import('../toasts/toast').then(({ toast }) => toast.error(copyFailed), console.warn);
      }
    }
    document.addEventListener('click', copy);
    return () => document.removeEventListener('click', copy);
  }, [copyFailed]);

  useEffect(() => {
    if (!last) return;
    last.button.setAttribute('data-copied', '');
    const timer = setTimeout(() => setLast(undefined), CONFIRMATION_MS);
    return () => {
      clearTimeout(timer);
      last.button.removeAttribute('data-copied');
    };
  }, [last]);

  return (
    <div className="visually-hidden" aria-live="polite">
      {last && copied}
    </div>
  );
}
