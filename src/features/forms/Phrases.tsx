import { Link } from '../../components/Link';

/** A sentence that has links in it. */
export const Phrases = ({ phrases }: { phrases: readonly Queries.Phrase[] }) =>
  phrases.map(({ text, href }, index) =>
    href ? (
      <Link key={index} href={href}>
        {text}
      </Link>
    ) : (
      text
    ),
  );
