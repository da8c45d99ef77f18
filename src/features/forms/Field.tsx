import { useId } from 'react';
import { Icon } from '../../components/Icon';
import type { FormField } from './form';
import * as styles from './Field.module.css';

export function Field({ field, optional }: { field: FormField; optional: string }) {
  const { name, type, required, options } = field;
  const placeholder = field.placeholder ?? undefined;
  const id = useId();
  const control = { id, name, required, autoComplete: field.autocomplete ?? undefined };
  const label = (
    <>
      {field.label} {!required && <span className="muted">{optional}</span>}
    </>
  );

  if (type === 'toggles') {
    return (
      <fieldset className={styles.toggles}>
        <legend>{label}</legend>
        {options.map(({ value, label }) => (
          <label key={value}>
            <input type="checkbox" name={name} value={value} />
            {label ?? value}
          </label>
        ))}
      </fieldset>
    );
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {type === 'select' ? (
        <>
          <select {...control}>
            <option value="">{placeholder}</option>
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label ?? value}
              </option>
            ))}
          </select>
          <Icon name="chevron-down" />
        </>
      ) : type === 'textarea' ? (
        <textarea {...control} placeholder={placeholder} rows={field.rows ?? 6} dir="auto" />
      ) : (
        <input {...control} placeholder={placeholder} type={type} />
      )}
    </div>
  );
}
