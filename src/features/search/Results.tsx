import { useEffect, useMemo } from 'react';
import { Link } from '../../components/Link';
import { useSite } from '../../components/use-site';
import { fill } from '../../lib/fill';
import type { Engine } from './engine';
import * as styles from './Search.module.css';
import { splitAtMatches } from './snippet';
import { LIST_ID, optionId, useCombobox, useQuery } from './use-combobox';

interface ResultsProps {
  engine: Engine;
  field: HTMLInputElement;
  /** Writes to the dialog's live region, which has to exist before its text changes. */
  announce: (status: string) => void;
}

const marked = (text: string, terms: string[]) =>
  splitAtMatches(text, terms).map((part, index) =>
    index % 2 ? <mark key={index}>{part}</mark> : part,
  );

function statusOf(words: Queries.WordingSearch, query: string, shown: number, count: number) {
  if (!query) return words.hint;
  if (count === 0) return fill(words.empty, { query });
  if (count === 1) return words.one;
  return fill(shown < count ? words.best : words.many, { shown, count });
}

/** Closes the dialog on a press outside it, and when Back or Forward changes the page behind it. */
function useDismissal(dialog: HTMLDialogElement | null) {
  useEffect(() => {
    const close = () => dialog?.close();
    const onPress = ({ target }: Event) => target === dialog && close();
    dialog?.addEventListener('click', onPress);
    addEventListener('popstate', close);
    return () => {
      dialog?.removeEventListener('click', onPress);
      removeEventListener('popstate', close);
    };
  }, [dialog]);
}

export function Results({ engine, field, announce }: ResultsProps) {
  const words = useSite().wording.search;
  const query = useQuery(field).trim();
  const { hits, count } = useMemo(() => engine(query), [engine, query]);
  const active = useCombobox(field, hits);
  const dialog = field.closest('dialog');
  useDismissal(dialog);
  const status = statusOf(words, query, hits.length, count);
  useEffect(() => announce(status), [announce, status]);

  return (
    <div
      role="listbox"
      id={LIST_ID}
      aria-label={words.results}
      className={styles.results}
      hidden={count === 0}
    >
      {hits.map(({ path, kind, title, snippet, terms }, index) => (
        <Link
          key={path}
          href={path}
          id={optionId(index)}
          role="option"
          aria-selected={index === active}
          tabIndex={-1}
          onClick={({ ctrlKey, metaKey }) => ctrlKey || metaKey || dialog?.close()}
        >
          <b dir="auto">{marked(title, terms)}</b> <small>{kind}</small>{' '}
          <span dir="auto">{marked(snippet, terms)}</span>
        </Link>
      ))}
    </div>
  );
}
