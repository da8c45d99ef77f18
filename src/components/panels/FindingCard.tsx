import { graphql } from 'gatsby';
import { ArrowLink } from '../Button';
import { Tag } from '../Tag';
import { useSite } from '../use-site';
import { Facts } from './Facts';
import * as styles from './FindingCard.module.css';

export function FindingCard({ label, severity, title, facts, link }: Queries.FindingCardFragment) {
  return (
    <figure className={styles.finding}>
      <figcaption>
        {label} <Tag tone={severity}>{useSite().wording.reading.severities[severity]}</Tag>
      </figcaption>
      <p className={styles.title}>{title}</p>
      <Facts facts={facts} />
      {link && <ArrowLink href={link.href}>{link.label}</ArrowLink>}
    </figure>
  );
}

export const fragment = graphql`
  fragment FindingCard on Finding {
    label
    severity
    title
    facts {
      term
      detail
    }
    link {
      label
      href
    }
  }
`;
