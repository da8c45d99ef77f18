import { useEffect, useState } from 'react';

export const LIST_ID = 'search:results';
export const optionId = (index: number) => `search:result-${index}`;

/** What is in the field, including whatever was typed before this code arrived. */
export function useTyped(field: HTMLInputElement) {
  const [query, setQuery] = useState(field.value);
  useEffect(() => {
    const read = () => setQuery(field.value);
    read();
    field.addEventListener('input', read);
    return () => field.removeEventListener('input', read);
  }, [field]);
  return query;
}

/** Makes the field a combobox over a list of options, and returns the index of the active one. */
export function useCombobox(field: HTMLInputElement, options: unknown[]) {
  const [choice, setChoice] = useState({ options, index: 0 });
  const active = choice.options === options ? choice.index : 0;

  useEffect(() => {
    const count = options.length;
    const option = document.getElementById(optionId(active));
    const attributes = {
      role: 'combobox',
      autocomplete: 'off',
      'aria-autocomplete': 'list',
      'aria-controls': LIST_ID,
      'aria-expanded': String(count > 0),
      'aria-activedescendant': option?.id ?? '',
    };
    for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
    option?.scrollIntoView({ block: 'nearest' });

    function onKey(event: KeyboardEvent) {
      // An input method uses the same keys to choose a character.
      if (!option || event.isComposing) return;
      const step = { ArrowDown: 1, ArrowUp: count - 1 }[event.key];
      if (step === undefined) return;
      setChoice({ options, index: (active + step) % count });
      event.preventDefault();
    }
    field.addEventListener('keydown', onKey);
    return () => field.removeEventListener('keydown', onKey);
  }, [field, options, active]);

  return active;
}
