import { useSyncExternalStore, type ComponentType, type ReactNode } from 'react';

let list: ComponentType | undefined;
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `toast.tsx` calls this when its code arrives. */
export function showToastsWith(component: ComponentType) {
  list = component;
  listeners.forEach((listener) => listener());
}

/** The live region has to exist before its first toast. */
function Region() {
  const List = useSyncExternalStore(
    subscribe,
    () => list,
    () => undefined,
  );
  return <div aria-live="polite">{List && <List />}</div>;
}

/** Shows whatever is passed to `toast()` of `toast.tsx`. */
export function ToastProvider({ children }: { children: ReactNode }) {
  return (
    <>
      {children}
      <Region />
    </>
  );
}
