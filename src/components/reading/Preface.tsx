import type { DocumentView } from '../../content/views/documents';
import { Points } from '../Points';
import { useSite } from '../use-site';
import { Cover } from './Cover';
import * as styles from './Preface.module.css';

/** What stands above a document's text: its cover, a sample notice and a case study's results. */
export function Preface({
  card,
  imageAlt,
  sample,
}: Pick<DocumentView, 'card' | 'imageAlt' | 'sample'>) {
  const words = useSite().wording.reading;
  return (
    <>
      {(card.image ?? card.date) && (
        <div className={styles.cover}>
          <Cover card={card} alt={imageAlt} />
        </div>
      )}
      {sample && <p className="callout muted">{words.sampleNotice}</p>}
      {card.results && card.results.length > 0 && (
        <div className="panel stack">
          <p className="label">{words.results}</p>
          <Points points={card.results} />
        </div>
      )}
    </>
  );
}
