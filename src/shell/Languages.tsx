import { withPrefix } from 'gatsby';
import { useSite } from '../components/use-site';
import * as styles from './Languages.module.css';

export interface VersionsProps {
  /** This page in each language that has it. */
  versions?: readonly Queries.Version[];
}

/**
 * The choice of language. Nobody is sent to another without choosing it. These links load a whole
 * document, since only that fetches a language's font before its words are drawn.
 */
export function Languages({ versions = [] }: VersionsProps) {
  const { language: current, wording } = useSite();
  return (
    versions.length > 0 && (
      <ul className={styles.languages} aria-label={wording.shell.language}>
        {versions.map(({ language, name, path }) => (
          <li key={language}>
            <a
              href={withPrefix(path)}
              lang={language}
              hrefLang={language}
              aria-current={language === current && 'page'}
            >
              {name}
            </a>
          </li>
        ))}
      </ul>
    )
  );
}
