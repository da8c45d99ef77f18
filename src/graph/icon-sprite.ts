import * as lucide from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { lucideNames } from '../lib/icon-names';

/** Every icon as an SVG symbol. It is drawn here so that webpack never has to read Lucide. */
export const iconSprite = () =>
  Object.entries(lucideNames)
    .map(([name, icon]) => {
      const shapes = renderToStaticMarkup(createElement(lucide[icon])).replace(
        /^<svg[^>]*>|<\/svg>$/g,
        '',
      );
      // No heading id can hold a colon, so these never clash with one.
      return `<symbol id="icon:${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
    })
    .join('');
