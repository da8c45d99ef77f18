import type { IconName } from '../lib/icon-names';
import { Icon } from './Icon';
import * as styles from './IconTile.module.css';

export function IconTile({ name }: { name: IconName }) {
  return (
    <span className={styles.tile}>
      <Icon name={name} size={20} />
    </span>
  );
}
