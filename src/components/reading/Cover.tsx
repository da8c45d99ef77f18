import { Artwork } from '../Artwork';
import * as styles from './Cover.module.css';

interface Props extends Pick<Queries.TeaserFragment, 'path' | 'icon' | 'image'> {
  /** Given on the document's own page, where the picture loads at once. */
  alt?: string;
}

/** A document's picture, or generated art where it has none. */
export function Cover({ path, icon, image, alt }: Props) {
  const inList = alt === undefined;
  return (
    <div className={styles.cover}>
      {image ? (
        <img
          src={image.src}
          srcSet={image.srcSet ?? undefined}
          width={image.width ?? undefined}
          height={image.height ?? undefined}
          alt={alt ?? ''}
          sizes={`(min-width: 46rem) ${inList ? 30 : 43}rem, 100vw`}
          loading={inList ? 'lazy' : 'eager'}
        />
      ) : (
        <Artwork seed={path} icon={icon} />
      )}
    </div>
  );
}
