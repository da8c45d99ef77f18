import clsx from 'clsx';
import { graphql } from 'gatsby';
import type { ReactNode } from 'react';
import * as styles from './Section.module.css';

type Frame = Partial<Queries.FrameFragment> & { heading: string };

export const frameAttributes = ({ id, lang }: Frame) => ({
  id: id ?? undefined,
  lang: lang ?? undefined,
});

export function Paragraphs({ text }: Pick<Frame, 'text'>) {
  return text
    ?.split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph, index) => (
      <p key={index} className="lead">
        {paragraph}
      </p>
    ));
}

interface Props {
  section: Frame;
  /** Where the heading stands: above the rest, in a narrow or an equal column beside it, or centred. */
  layout?: 'above' | 'beside' | 'half' | 'half-reverse' | 'centred';
  /** On a raised band from edge to edge. */
  band?: boolean;
  /** Follows the introduction, in the heading's column. */
  extra?: ReactNode;
  children?: ReactNode;
}

/** The frame of every section: spacing, anchor, label, heading and introduction. */
export function Section({ section, layout = 'above', band, extra, children }: Props) {
  return (
    <section
      {...frameAttributes(section)}
      className={clsx('skippable', styles.section, band && styles.band)}
    >
      <div className={clsx('container', styles.frame)} data-layout={layout}>
        <div className={clsx('stack', styles.heading)}>
          {section.eyebrow && <p className="label">{section.eyebrow}</p>}
          <h2>{section.heading}</h2>
          <Paragraphs text={section.text} />
          {extra}
        </div>
        {children}
      </div>
    </section>
  );
}

export const fragment = graphql`
  fragment Frame on SectionFrame {
    id
    eyebrow
    heading
    text
    lang
  }
`;
