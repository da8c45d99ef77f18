import * as styles from './Problems.module.css';
import { useProblems } from './use-problems';

/** Shows an editor what is wrong with the last save, until it is fixed. */
export function Problems() {
  const problems = useProblems();
  if (problems.length === 0) return null;

  return (
    <details className={styles.panel} lang="en" dir="ltr" open>
      <summary>
        <strong>{problems.length === 1 ? 'One mistake' : `${problems.length} mistakes`}</strong> to
        fix. Until then, this is the last good version.
      </summary>
      <div role="alert">
        {problems.map(({ file, line, column, message, typed }) => (
          <div key={[file, line, column, message].join()} className={styles.problem}>
            <p className={styles.place}>
              {file}:{line}:{column}
            </p>
            <p>{message}</p>
            {typed?.trim() && (
              <p className={styles.typed}>
                <span>{line}</span>
                <bdi>{typed}</bdi>
              </p>
            )}
          </div>
        ))}
      </div>
    </details>
  );
}
