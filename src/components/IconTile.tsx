import { Icon } from './Icon';
import * as styles from './IconTile.module.css';

export function IconTile({ name }: { name: string }) {
  return (
    <span className={styles.tile}>
      <Icon name={name} size={20} />
    </span>
  );
}
