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
      min
      max
      step
      value
      phrases {
        text
        href
      }
      options {
        value
        label
      }
    }
    consent {
      phrases {
        text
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
    screen {
      ...FormScreen
    }
  }
  fragment FormScreen on FormScreen {
    heading
    isDownload
    text
    action {
      label
      href
    }
  }
`;
