import type { Element } from 'hast';
import { h } from 'hastscript';
import { isFile, isInternal } from '../../lib/addresses';
import type { RenderOptions } from './render';

function assetAt(reference: string, { assets }: RenderOptions) {
  let decoded = reference;
  try {
    decoded = decodeURIComponent(reference);
  } catch {
    // A bare percent sign is part of the file's name.
  }
  return Object.hasOwn(assets, decoded) ? assets[decoded] : undefined;
}

function resolve(href: string, options: RenderOptions) {
  if (!isInternal(href)) return assetAt(href, options)?.src ?? href;
  return options.prefix + (isFile(href) ? href : href.replace(/^([^?#]*?)\/*(?=[?#]|$)/, '$1/'));
}

export function link(element: Element, options: RenderOptions) {
  const { href, name, ...properties } = element.properties;
  const target = typeof href === 'string' ? resolve(href, options) : undefined;
  return h('a', { id: name, ...properties, href: target }, element.children);
}

export function picture({ properties }: Element, options: RenderOptions) {
  const typed = String(properties.src ?? '');
  const asset = assetAt(typed, options);
  return h('img', {
    alt: '',
    ...properties,
    src: isInternal(typed) ? options.prefix + typed : typed,
    ...asset,
    sizes: asset?.srcSet && '(min-width: 46rem) 43rem, 100vw',
    loading: 'lazy',
    decoding: 'async',
  });
}
