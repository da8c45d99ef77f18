import { graphql } from 'gatsby';
import * as styles from './Terminal.module.css';

function Line({ line }: { line: string }) {
  const [, mark = '', rest] = /^(\$ |\[(?:ok|low|medium|high|critical)\])?(.*)/s.exec(line) ?? [];
  return (
    <span className={styles.line} data-mark={mark.replace(/[^$\w]/g, '')}>
      <span>{mark}</span>
      {rest}
    </span>
  );
}

export function Terminal({ title, lines }: Queries.TerminalFragment) {
  return (
    <figure className={styles.terminal} dir="ltr">
      <figcaption>{title}</figcaption>
      <samp>
        {lines.map((line, index) => (
          <Line key={index} line={line} />
        ))}
      </samp>
    </figure>
  );
}

export const fragment = graphql`
  fragment Terminal on Terminal {
    title
    lines
  }
`;
