import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent as ReactKeyboardEvent,
} from 'react';
import { Button } from '../../components/Button';
import { Icon } from '../../components/Icon';
import { useSite } from '../../components/use-site';
import { baseOf } from '../../lib/language';
import type { Loaded } from './load';
import { Overlay } from './Overlay';
import * as styles from './Search.module.css';

/** A keyboard without Latin letters has it where a US one has K. */
const isK = ({ key, code }: KeyboardEvent) =>
  /^[ -~]$/.test(key) ? /k/i.test(key) : code === 'KeyK';

/**
 * The header button and its dialog. Only the field is here, so that a phone opens its keyboard on
 * the first tap and nothing typed is lost; the rest is fetched when the dialog first opens.
 */
export function Search() {
  const site = useSite();
  const [words, base] = [site.wording.search, baseOf(site)];
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [loaded, setLoaded] = useState<Loaded | false>();
  const [status, setStatus] = useState('');
  const [entered, setEntered] = useState(false);
  const fail = useCallback(() => setLoaded(false), []);

  const open = useCallback(() => {
    // The boot script may have opened it, and the visitor be in the middle of a word.
    const wasOpen = dialog.current?.open;
    dialog.current?.show();
    field.current?.focus();
    if (!wasOpen) field.current?.select();
    setEntered(false);
    setLoaded((before) => before || undefined);
    import('./load')
      .then(({ load }) => load(base))
      .then(setLoaded, () => setLoaded((before) => before ?? false));
  }, [base]);

  function onKeyDown(event: ReactKeyboardEvent) {
    // An input method uses the same key to choose a character.
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    setEntered(true);
  }

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || !isK(event))
        return;
      event.preventDefault();
      open();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [open]);

  return (
    <>
      <button
        type="button"
        className={`${styles.trigger} needs-js`}
        aria-label={words.open}
        aria-haspopup="dialog"
        data-keys={words.shortcut}
        onClick={open}
      >
        <Icon name="search" />
      </button>
      <Overlay dialog={dialog} label={words.open} onClose={() => setEntered(false)}>
        <div className={styles.bar}>
          <Icon name="search" />
          <input
            ref={field}
            type="text"
            inputMode="search"
            aria-label={words.field}
            placeholder={words.field}
            onKeyDown={onKeyDown}
            onInput={() => setEntered(false)}
          />
          <button type="button" aria-label={words.close} onClick={() => dialog.current?.close()}>
            <Icon name="close" />
          </button>
        </div>
        <p role="status" className={styles.status}>
          {loaded ? status : loaded === false ? words.failed : words.loading}
        </p>
        {loaded === false && (
          <Button secondary compact onClick={open}>
            {words.retry}
          </Button>
        )}
        {loaded && field.current && (
          <loaded.Results
            engine={loaded.engine}
            field={field.current}
            entered={entered}
            onFailure={fail}
            announce={setStatus}
          />
        )}
      </Overlay>
    </>
  );
}
