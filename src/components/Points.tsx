import { Icon } from './Icon';
import * as styles from './Points.module.css';

/** A list with a tick before each point. */
export function Points({ points }: { points: readonly string[] }) {
  if (points.length === 0) return null;
  return (
    <ul className={styles.points}>
      {points.map((point, index) => (
        <li key={index}>
          <Icon name="check" size={16} />
          {point}
        </li>
      ))}
    </ul>
  );
}
