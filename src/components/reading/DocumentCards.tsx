import type { Card } from '../../content/views/cards';
import { ArrowLink } from '../Button';
import { Illustrative } from '../Illustrative';
import { Points } from '../Points';
import { Tag } from '../Tag';
import { Byline } from './Byline';
import { Cover } from './Cover';
import * as styles from './DocumentCards.module.css';
import { DownloadButton } from './DownloadButton';

interface Props {
  cards: Card[];
  /** The words of each card's link. */
  action: string;
  /** Two to a row at most. */
  large?: boolean;
}

export function DocumentCards({ cards, action, large }: Props) {
  return (
    <div className={styles.cards} data-large={large}>
      {cards.map((card) => (
        <article key={card.path} className={styles.card}>
          <Cover card={card} />
          <div className={styles.words}>
            <div className="row">
              {card.label && <Tag tone="accent">{card.label}</Tag>}
              {card.illustrative && <Illustrative />}
            </div>
            <h3 dir="auto">{card.title}</h3>
            <p className={styles.excerpt}>{card.excerpt}</p>
            <Points points={card.results ?? []} />
            <Byline card={card} />
            <div className={styles.links}>
              <ArrowLink href={card.path} className={styles.open}>
                {action}
                <span className="visually-hidden">: {card.title}</span>
              </ArrowLink>
              {card.download && <DownloadButton file={card.download} />}
            </div>
          </div>
        </article>
      ))}
    </div>
  );
}
