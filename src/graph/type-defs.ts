/**
 * Every GraphQL type is declared, so that a query never depends on which content exists. A `JSON`
 * field holds a value whose shape a Zod schema or a view in `content/views` already fixes.
 */
export const typeDefs = /* GraphQL */ `
  "What every page shares."
  type Shell implements Node @dontInfer {
    name: String!
    description: String!
    appUrl: String!
    loginUrl: String!
    navigation: JSON!
    wording: JSON!
    plans: [PlanAccess!]!
  }

  type PlanAccess {
    id: String!
    name: String!
    stages: [Int!]!
    allStages: Boolean!
  }

  "One address that the site answers."
  type Route implements Node @dontInfer {
    path: String!
    template: String!
    title: String!
    description: String!
    indexable: Boolean!
    lastmod: String
    head: JSON!
    trail: [Crumb!]!
    redirect: RouteRedirect
    pagination: Pagination
    landing: Landing @link
    document: Document @link
    tabs: [Document!] @link
    listing: Listing
    places: [Place!]
    offer: JSON
  }

  type Crumb {
    label: String!
    href: String!
  }

  type RouteRedirect {
    to: String!
    byHost: Boolean!
  }

  type Pagination {
    page: Int!
    pages: Int!
    base: String!
  }

  type Listing {
    featured: [JSON!]!
    cards: [JSON!]!
    categories: [Category!]!
  }

  type Category {
    slug: String!
    name: String!
  }

  type Place {
    name: String!
    description: String!
    path: String!
  }

  "A page, country, city or industry: a list of sections."
  type Landing implements Node @dontInfer {
    kind: String!
    sections: [JSON!]!
  }

  "A post, guide, case study, resource, documentation tab, legal text or Markdown page."
  type Document implements Node @dontInfer {
    kind: String!
    slug: String!
    card: JSON!
    intro: String!
    imageAlt: String!
    updated: Day
    sample: Boolean!
    contents: [ContentsEntry!]!
    related: [JSON!]!
    body: Body! @link
  }

  type Day {
    iso: String!
    text: String!
  }

  type ContentsEntry {
    id: String!
    text: String!
  }

  "Markdown without its front matter: the only kind of node that gatsby-transformer-remark sees."
  type Body implements Node @dontInfer {
    html: String!
  }

  type SitePage implements Node @dontInfer {
    path: String!
  }
`;
