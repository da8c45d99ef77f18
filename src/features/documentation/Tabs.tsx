import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { restoreScroll } from '../boot/scroll';
import * as styles from './Tabs.module.css';

interface Props {
  label: string;
  tabs: { id: string; title: ReactNode; panel: ReactNode }[];
  /** Changes with each entry of the history. */
  address: unknown;
}

/** The panel, or the element in one, that the hash names. */
function targetOfHash() {
  const targets = [...document.querySelectorAll('[role=tabpanel], [role=tabpanel] [id]')];
  return targets.find(({ id }) => `#${encodeURI(id)}` === location.hash);
}

/**
 * Tabs that are links to their panels. Without JavaScript every panel shows; before hydration the
 * CSS shows the one that the hash names.
 */
export function Tabs({ label, tabs, address }: Props) {
  const [chosen, setChosen] = useState<string>();
  const first = tabs[0]?.id;
  const current = chosen ?? first;

  // The place to scroll to can be reached only once its panel shows.
  const wasHidden = useRef(false);

  useEffect(() => {
    const id = location.hash ? targetOfHash()?.closest('[role=tabpanel]')?.id : first;
    wasHidden.current = Boolean(id && !document.getElementById(id)?.offsetParent);
    setChosen((before) => id ?? before ?? first);
  }, [address, first]);

  useEffect(() => {
    if (!chosen || !wasHidden.current) return;
    wasHidden.current = false;
    if (!restoreScroll()) targetOfHash()?.scrollIntoView();
  }, [chosen]);

  function choose(event: MouseEvent | KeyboardEvent, id: string) {
    event.preventDefault();
    setChosen(id);
    history.replaceState(history.state, '', `#${id}`);
    document.getElementById(`tab:${id}`)?.focus();
  }

  function onKeyDown(event: KeyboardEvent, index: number) {
    const right = document.dir === 'rtl' ? -1 : 1;
    const moves: Record<string, number> = {
      ArrowLeft: (index - right) % tabs.length,
      ArrowRight: (index + right) % tabs.length,
      Home: 0,
      End: -1,
      ' ': index,
    };
    const move = moves[event.key];
    const target = move === undefined || event.altKey || event.metaKey ? undefined : tabs.at(move);
    if (target) choose(event, target.id);
  }

  return (
    <div className={styles.tabs} data-ready={chosen && ''}>
      <div className={`${styles.list} no-print`} role="tablist" aria-label={label}>
        {tabs.map(({ id, title }, index) => (
          <a
            key={id}
            id={`tab:${id}`}
            href={`#${id}`}
            role="tab"
            aria-controls={id}
            aria-selected={id === current}
            tabIndex={chosen && id !== current ? -1 : 0}
            onClick={(event) => !event.metaKey && !event.ctrlKey && choose(event, id)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {title}
          </a>
        ))}
      </div>
      <div className={styles.panels}>
        {tabs.map(({ id, panel }) => (
          <div
            key={id}
            id={id}
            role="tabpanel"
            aria-labelledby={`tab:${id}`}
            data-current={id === current || undefined}
          >
            {panel}
          </div>
        ))}
      </div>
    </div>
  );
}
