import type { KeyboardEvent, ReactNode, RefObject } from 'react';
import * as styles from './Search.module.css';

interface Props {
  /** Open it with `show()`. */
  dialog: RefObject<HTMLDialogElement>;
  label: string;
  onClose: () => void;
  children: ReactNode;
}

/**
 * A dialog that keeps the pointer and the focus to itself. `showModal()` would do the same by making
 * the page inert, which restyles all of it and doubles the time that the dialog takes to open.
 */
export function Overlay({ dialog, label, onClose, children }: Props) {
  const close = () => dialog.current?.close();

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape' && !event.nativeEvent.isComposing) close();
    if (event.key !== 'Tab') return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
    const next = stops.indexOf(event.target as HTMLElement) + (event.shiftKey ? -1 : 1);
    stops.at(next % stops.length)?.focus();
  }

  return (
    <>
      <dialog
        ref={dialog}
        className={styles.dialog}
        aria-label={label}
        aria-modal
        onClose={onClose}
        onKeyDown={onKeyDown}
        // For the Back button of Android.
        closedby="closerequest"
      >
        {children}
      </dialog>
      <div
        role="none"
        className={styles.backdrop}
        // Focus returns to where it came from only if it is still in the dialog.
        onMouseDown={(event) => event.preventDefault()}
        onClick={close}
      />
    </>
  );
}
