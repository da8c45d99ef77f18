import type { IconName } from '../lib/icon-names';

/** A decorative icon from the page's sprite, so that icons cost no JavaScript. */
export function Icon({ name, size = 18 }: { name: IconName; size?: number }) {
  return (
    <svg className="icon" width={size} height={size} aria-hidden="true">
      <use href={`#icon:${name}`} />
    </svg>
  );
}
