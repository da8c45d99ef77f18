import clsx from 'clsx';
import { graphql } from 'gatsby';
import type { ReactNode } from 'react';
import { Rich } from '../components/Rich';
import { inLanguage } from '../lib/language';
import * as styles from './Section.module.css';

export type Frame = Partial<Queries.FrameFragment> & {
  heading: string;
  /** The page's title says the same, so only screen readers get the heading. */
  repeatsTitle?: boolean;
};

export const frameAttributes = ({ id, lang }: Frame) => ({
  id: id ?? undefined,
  ...inLanguage(lang),
});

export function Paragraphs({
  text,
  className = 'lead',
}: Pick<Frame, 'text'> & { className?: string }) {
  return text
    ?.split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph, index) => <Rich key={index} className={className} html={paragraph} />);
}

interface Props {
  section: Frame;
  /** Where the heading stands: above the rest, in a narrow or an equal column beside it, or centred, and if `quiet` also small. */
  layout?: 'above' | 'beside' | 'half' | 'half-reverse' | 'centred' | 'quiet';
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
      className={clsx(
        'skippable',
        styles.section,
        band && styles.band,
        section.repeatsTitle && styles.opening,
      )}
    >
      <div className={clsx('container', styles.frame)} data-layout={layout}>
        <div className={clsx('stack', styles.heading)}>
          {section.eyebrow && <p className="label">{section.eyebrow}</p>}
          <h2 className={section.repeatsTitle ? 'visually-hidden' : undefined}>
            {section.heading}
          </h2>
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
