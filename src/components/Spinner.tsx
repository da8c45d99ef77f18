import * as styles from './Spinner.module.css';

/** Decorative: say what is happening in words beside it. */
export function Spinner() {
  return <span className={styles.spinner} aria-hidden="true" />;
}
