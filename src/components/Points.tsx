import { Icon } from './Icon';
import { Rich } from './Rich';
import * as styles from './Points.module.css';

/** A list with a tick before each point. `rich` ones are HTML. */
export function Points({ points, rich }: { points: readonly string[]; rich?: boolean }) {
  if (points.length === 0) return null;
  return (
    <ul className={styles.points}>
      {points.map((point, index) => (
        <li key={index}>
          <Icon name="check" size={16} />
          {rich ? <Rich as="span" html={point} /> : point}
        </li>
      ))}
    </ul>
  );
}
