import { graphql } from 'gatsby';
import { Points } from '../Points';
import { useSite } from '../use-site';
import { Cover } from './Cover';
import * as styles from './Preface.module.css';

/** What stands above a document's text: its cover, a sample notice and a case study's results. */
export function Preface(document: Queries.PrefaceFragment) {
  const { image, imageAlt, kind, sample, results } = document;
  const words = useSite().wording.reading;
  return (
    <>
      {(image ?? kind === 'post') && (
        <div className={styles.cover}>
          <Cover {...document} alt={imageAlt ?? ''} />
        </div>
      )}
      {sample && <p className="callout muted">{words.sampleNotice}</p>}
      {results && results.length > 0 && (
        <div className="panel stack">
          <p className="label">{words.results}</p>
          <Points points={results} />
        </div>
      )}
    </>
  );
}

export const fragment = graphql`
  fragment Preface on Document {
    ...Teaser
    kind
    imageAlt
    sample
  }
`;
