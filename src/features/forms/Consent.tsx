import { Link } from '../../components/Link';
import type { Forms } from '../../content/schemas/forms';

export function Consent({ text, ...links }: Forms['trial']['consent']) {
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
