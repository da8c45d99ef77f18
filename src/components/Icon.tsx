import type { IconName } from '../lib/icon-names';

/** A name that is written in code must exist. One from the graph is text, and has been checked. */
type Known<Name> = Name & (string extends Name ? unknown : IconName);

/** A decorative icon from the page's sprite, so that icons cost no JavaScript. */
export function Icon<Name extends string>({
  name,
  size = 18,
}: {
  name: Known<Name>;
  size?: number;
}) {
  return (
    <svg className="icon" width={size} height={size} aria-hidden="true">
      <use href={`#icon:${name}`} />
    </svg>
  );
}
