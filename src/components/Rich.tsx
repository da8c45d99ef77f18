interface Props {
  /** Of a field that the graph gives as HTML. The build has sanitised it. */
  html?: string | null;
  as?: 'p' | 'span' | 'q' | 'dd' | 'figcaption';
  className?: string;
}

/** A text that may hold bold, code and links. */
export const Rich = ({ html, as: Tag = 'p', className }: Props) =>
  html ? <Tag className={className} dangerouslySetInnerHTML={{ __html: html }} /> : null;
