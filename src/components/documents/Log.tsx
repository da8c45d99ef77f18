import { Link } from '../Link';
import { Tag } from '../Tag';
import * as styles from './Log.module.css';
import type { Teaser } from './Teasers';

/** A plain list, as for a changelog: each entry's date or reading time, then its words. */
export const Log = ({ documents }: { documents: readonly Teaser[] }) => (
  <div className={styles.log}>
    {documents.map(({ path, title, excerpt, label, date, dateText, readTime }) => (
      <article key={path}>
        <div className="row small">
          {date ? <time dateTime={date}>{dateText}</time> : readTime}
          {label && <Tag tone="accent">{label}</Tag>}
        </div>
        <h2 dir="auto">
          <Link href={path}>{title}</Link>
        </h2>
        <p className="muted">{excerpt}</p>
      </article>
    ))}
  </div>
);
