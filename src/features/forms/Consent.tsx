import { Link } from '../../components/Link';

export function Consent({ text, ...links }: Queries.FormConsent) {
  return (
    <p className="small">
      {text.split(/\{(terms|privacy)\}/).map((part, index) => {
        if (index % 2 === 0) return part;
        const { href, label } = links[part as keyof typeof links];
        return (
          <Link key={index} href={href}>
            {label}
          </Link>
        );
      })}
    </p>
  );
}
