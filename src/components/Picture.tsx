import { graphql } from 'gatsby';

interface Props {
  image: Queries.PictureFragment | null;
  /** Left out for decoration. */
  alt?: string | null;
  /** Its width in rem on a wide screen. On a narrow one it is taken to fill the screen at most. */
  width: number;
  /** It is on the first screen, so it loads ahead of everything else. */
  first?: boolean;
  className?: string;
}

/** A photo stands in a `<picture>`, which has no box: style its `img`, but never as a direct child. */
export function Picture({ image, alt, width, first, className }: Props) {
  if (!image) return null;
  const sizes = image.srcSet ? `(min-width: ${width}rem) ${width}rem, 100vw` : undefined;
  const img = (
    <img
      // React 18 knows this attribute by neither spelling, and passes on the lower-case one.
      {...(first ? { fetchpriority: 'high' } : { loading: 'lazy' })}
      sizes={sizes}
      srcSet={image.srcSet ?? undefined}
      src={image.src}
      width={image.width ?? undefined}
      height={image.height ?? undefined}
      alt={alt ?? ''}
      className={className}
      data-strokes={image.strokes ?? undefined}
    />
  );
  if (!image.avifSrcSet) return img;
  return (
    <picture>
      <source type="image/avif" srcSet={image.avifSrcSet} sizes={sizes} />
      {img}
    </picture>
  );
}

export const fragment = graphql`
  fragment Picture on Media {
    src
    srcSet
    avifSrcSet
    width
    height
    strokes
  }
`;
