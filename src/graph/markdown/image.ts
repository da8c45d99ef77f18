import type { Properties } from 'hast';
import { h } from 'hastscript';

/** What `src/components/Picture.tsx` draws. */
export function imageOf({ avifSrcSet, strokes, ...properties }: Properties) {
  const image = h('img', { ...properties, dataStrokes: strokes });
  const source = h('source', { type: 'image/avif', srcSet: avifSrcSet, sizes: properties.sizes });
  return avifSrcSet ? h('picture', source, image) : image;
}
