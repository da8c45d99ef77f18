import type { Element, Properties } from 'hast';
import { h } from 'hastscript';
import { decodeAddress, splitLink } from '../../content/read/addresses';
import { isFile, isInternal, isSaved } from '../../lib/addresses';
import type { Picture } from '../media';
import type { RenderOptions } from './render';

/** The published file that an address names, with what follows the name, such as `#page=3`. */
function assetAt(reference: string, { assets }: RenderOptions) {
  const key = decodeAddress(reference);
  const asset = Object.hasOwn(assets, key) ? assets[key] : undefined;
  return asset && { ...asset, src: asset.src + splitLink(reference).hash };
}

function resolve(href: string, options: RenderOptions) {
  if (!isInternal(href)) return assetAt(href, options)?.src ?? href;
  return options.prefix + (isFile(href) ? href : href.replace(/^([^?#]*?)\/*(?=[?#]|$)/, '$1/'));
}

export function link(element: Element, options: RenderOptions) {
  const { href, name, ...properties } = element.properties;
  const target = typeof href === 'string' ? resolve(href, options) : undefined;
  const download = isSaved(String(href));
  return h('a', { id: name, download, ...properties, href: target }, element.children);
}

const pixels = (length: unknown) => Number(/^\s*([\d.]+)\s*(px)?\s*$/i.exec(String(length))?.[1]);

/** The size that was typed, or else the file's. Either way the picture keeps its proportions. */
function sizeOf(typed: Properties, asset?: Picture): Properties {
  const ratio =
    Number(asset?.width) / Number(asset?.height) || pixels(typed.width) / pixels(typed.height);
  const width = Math.round(pixels(typed.width) || pixels(typed.height) * ratio);
  return {
    width: width || asset?.width,
    height: Math.round(width / ratio || pixels(typed.height)) || asset?.height,
    sizes: asset?.srcSet && (width < 688 ? `${width}px` : '(min-width: 46rem) 43rem, 100vw'),
    style: /^[\d.]+%$/.test(String(typed.width)) ? `width:${String(typed.width)}` : undefined,
  };
}

export function picture({ properties }: Element, options: RenderOptions) {
  const typed = String(properties.src ?? '');
  const asset = assetAt(typed, options);
  return h('img', {
    alt: '',
    ...properties,
    src: isInternal(typed) ? options.prefix + typed : typed,
    ...asset,
    ...sizeOf(properties, asset),
    loading: 'lazy',
    decoding: 'async',
  });
}
