import type { Content, Route } from '../model';

/** What routes are made from. A part is absent while its file has a mistake. */
export interface RouteSources {
  records: Content['records'];
  redirects?: Content['redirects'];
  common?: Content['common'];
  blog?: Content['blog'];
  collections?: Content['collections'];
  reading?: Content['wording']['reading'];
  shell?: Content['wording']['shell'];
  files: Record<'redirects' | 'common' | 'blog' | 'collections', string>;
  /** The pages that developers wrote. */
  coded: Pick<Route, 'path' | 'file'>[];
  preview: boolean;
}
