import * as lucide from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { lucideNames } from '../../lib/icon-names';

function symbol(name: string, icon: lucide.LucideIcon) {
  const shapes = renderToStaticMarkup(createElement(icon)).replace(/^<svg[^>]*>|<\/svg>$/g, '');
  // No heading id can hold a colon, so these never clash with one.
  return `<symbol id="icon:${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
}

/** Every icon as an SVG symbol. They are drawn once, so that no build has to load Lucide. */
export const iconSprite = () =>
  Object.entries(lucideNames).map(([name, icon]) => symbol(name, lucide[icon]));
