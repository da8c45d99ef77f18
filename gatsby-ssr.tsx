import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
import orbitron from '@fontsource/orbitron/files/orbitron-latin-600-normal.woff2';
import { withPrefix, type GatsbySSR } from 'gatsby';
import { renderToString } from 'react-dom/server';
import { bootScript } from './src/features/boot/boot-script';
import { deferScripts } from './src/features/boot/defer-scripts';

/** Defined by `src/graph/webpack/index.ts`. */
declare const ICON_SPRITE: string;

export { wrapPageElement, wrapRootElement } from './src/shell/Root';

// React 18's stream renderer, Gatsby's default, can put NUL bytes before a multi-byte character.
export const replaceRenderer: GatsbySSR['replaceRenderer'] = async ({
  bodyComponent,
  replaceBodyHTMLString,
}) => {
  // Helmet holds one head at a time, and Gatsby interleaves two pages. With a turn of the event
  // loop to itself, each page has its head collected before the next one renders.
  await new Promise((resolve) => setImmediate(resolve));
  replaceBodyHTMLString(renderToString(bodyComponent));
};

export const onRenderBody: GatsbySSR['onRenderBody'] = ({
  setHeadComponents,
  setPreBodyComponents,
}) => {
  setHeadComponents([
    ...[inter, orbitron].map((font) => (
      <link
        key={font}
        rel="preload"
        href={font}
        as="font"
        type="font/woff2"
        crossOrigin="anonymous"
      />
    )),
    <link key="icon" rel="icon" href={withPrefix('/favicon.svg')} type="image/svg+xml" />,
    <script key="boot" dangerouslySetInnerHTML={{ __html: bootScript }} />,
  ]);
  setPreBodyComponents([
    <svg key="icons" display="none" dangerouslySetInnerHTML={{ __html: ICON_SPRITE }} />,
  ]);
};

export const onPreRenderHTML: GatsbySSR['onPreRenderHTML'] = (page) => {
  if (process.env.NODE_ENV === 'production') deferScripts(page);
};
