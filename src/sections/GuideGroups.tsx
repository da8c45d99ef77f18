import { IconTile } from '../components/IconTile';
import { Link } from '../components/Link';
import { Tag } from '../components/Tag';
import type { SectionProps } from '../content/views/sections';
import * as styles from './GuideGroups.module.css';

export function GuideGroups({ groups, cards }: Pick<SectionProps<'library'>, 'groups' | 'cards'>) {
  return groups.map(({ id, icon, title, description }) => {
    const guides = cards.filter(({ group }) => group === id);
    return (
      <div key={id} id={id} className={styles.group} hidden={guides.length === 0}>
        <div className="stack">
          <IconTile name={icon} />
          <h3>{title}</h3>
          <p className="muted">{description}</p>
        </div>
        <ul>
          {guides.map((guide) => (
            <li key={guide.path}>
              <Link href={guide.path}>{guide.title}</Link>
              <Tag>{guide.label}</Tag>
              <p className="small">{guide.excerpt}</p>
            </li>
          ))}
        </ul>
      </div>
    );
  });
}
