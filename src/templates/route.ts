import { graphql, type PageProps } from 'gatsby';
import type { DocumentView } from '../content/views/documents';
import type { SectionView } from '../content/views/sections';
import type { PageHead } from '../seo/heads';

/** The props of a template whose query asks for `RouteFields` and these further fields. */
export type RouteProps<Fields> = PageProps<{
  route: { head: PageHead; title: string; description: string } & Fields;
}>;

export interface LandingFields {
  landing: { sections: SectionView[] };
}

export type DocumentFields<Names extends keyof DocumentView> = Pick<DocumentView, Names> & {
  body: { html: string };
};

export const fragment = graphql`
  fragment RouteFields on Route {
    head
    title
    description
  }
`;
