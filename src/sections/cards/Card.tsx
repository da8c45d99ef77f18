import clsx from 'clsx';
import { graphql } from 'gatsby';
import { ArrowLink } from '../../components/Button';
import { IconTile } from '../../components/IconTile';
import { inkClass } from '../../components/ink';
import { Picture } from '../../components/Picture';
import { Points } from '../../components/Points';
import { Rich } from '../../components/Rich';
import { Tag } from '../../components/Tag';
import { inLanguage } from '../../lib/language';
import * as styles from './Cards.module.css';

type Props = Queries.CardFragment;

/** A photograph can lose its edges. A drawing or a logo cannot. */
function fitOf(image: NonNullable<Props['image']>, fit: Props['fit']) {
  if (fit) return fit;
  if (!image.ink && !image.src.endsWith('.svg')) return 'cover';
  const [width, height] = [image.width ?? 0, image.height ?? 0];
  // What is small, or far from the shape of the frame, is taken for a logo and gets room around it.
  return height < 200 || width < 1.1 * height || width > 2.2 * height ? 'logo' : 'contain';
}

function Framed({ image, imageAlt, fit: asked }: Props) {
  if (!image) return null;
  const fit = fitOf(image, asked);
  const className = fit === 'logo' ? inkClass(image) : undefined;
  return (
    <div className={styles.frame} data-fit={fit}>
      <Picture image={image} alt={imageAlt} width={30} className={className} />
    </div>
  );
}

export function Card({ boxed, ...card }: Props & { boxed: boolean }) {
  const { icon, image, wide, tag, link } = card;
  return (
    <li {...inLanguage(card.lang)} className={clsx(boxed && 'panel', wide && styles.wide)}>
      <Framed {...card} />
      {icon && !image && <IconTile name={icon} />}
      <div className={styles.words}>
        <div className={styles.title}>
          <h3>{card.title}</h3>
          {tag && <Tag>{tag}</Tag>}
        </div>
        <Rich className="muted" html={card.text} />
        <Points rich points={card.points} />
        {link && <ArrowLink href={link.href}>{link.label}</ArrowLink>}
      </div>
    </li>
  );
}

export const fragment = graphql`
  fragment Card on CardsSectionItem {
    icon
    image {
      ...Picture
      ink
    }
    imageAlt
    fit
    wide
    tag
    title
    text
    points
    lang
    link {
      label
      href
    }
  }
`;
