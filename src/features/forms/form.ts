import { graphql } from 'gatsby';

export type Form = Queries.LeadFormFragment;
export type FormField = Form['fields'][number];

export const fragment = graphql`
  fragment LeadForm on Form {
    slug
    submit
    submitting
    success
    mailTo
    mailSubject
    next
    fields: questions {
      name
      label
      type
      required
      placeholder
      autocomplete
      rows
      options {
        value
        label
      }
    }
    consent {
      text
      terms {
        label
        href
      }
      privacy {
        label
        href
      }
    }
    consultation {
      text
      label
      to
      subject
      body
    }
    activated {
      ...FormScreen
    }
    joined {
      ...FormScreen
    }
  }
  fragment FormScreen on FormScreen {
    heading
    text
    action {
      label
      href
    }
  }
`;
