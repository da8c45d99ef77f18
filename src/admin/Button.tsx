import clsx from 'clsx';
import type { ButtonHTMLAttributes } from 'react';
import * as styles from '../components/Button.module.css';

type Props = ButtonHTMLAttributes<HTMLButtonElement> & { primary?: boolean };

/** The site's button, whose own module would bring in Gatsby's router. */
export function Button({ primary, className, ...props }: Props) {
  const look = clsx(styles.button, styles.compact, !primary && styles.secondary, className);
  return <button type="button" className={look} {...props} />;
}
