import { Tag } from './Tag';
import { useSite } from './use-site';

/** Marks a testimonial or case that is made up. */
export function Illustrative() {
  return <Tag>{useSite().wording.shell.illustrative}</Tag>;
}
