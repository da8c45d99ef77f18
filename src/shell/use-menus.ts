import { useEffect, useRef } from 'react';

/**
 * The menus are `<details>`, which open before hydration. This adds what they lack: they close on
 * Escape, when a link is followed, and when the pointer or the focus goes elsewhere.
 */
export function useMenus() {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    function close(event: Event) {
      const target = event.target as Element;
      const escape = event instanceof KeyboardEvent;
      if (escape && event.key !== 'Escape') return;

      for (const menu of ref.current?.querySelectorAll<HTMLDetailsElement>('details[open]') ?? []) {
        const inside = menu.contains(target);
        const followed = event.type === 'click' && target.closest('a, button');
        if (!escape && inside && !followed) continue;
        menu.open = false;
        if (escape && inside) menu.querySelector('summary')?.focus();
      }
    }

    const events = ['click', 'focusin', 'keydown'];
    events.forEach((name) => document.addEventListener(name, close));
    return () => events.forEach((name) => document.removeEventListener(name, close));
  }, []);

  return ref;
}
