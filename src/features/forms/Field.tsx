import { useId } from 'react';
import { Icon } from '../../components/Icon';
import * as styles from './Field.module.css';
import type { FormField } from './form';
import { Phrases } from './Phrases';

/** Browsers take any scheme for a URL, and an address whose `.com` was forgotten. Their message quotes the title. */
const FORMATS: Record<string, { pattern: string; title: string }> = {
  url: { pattern: '[hH][tT][tT][pP][sS]?://.+', title: 'https://example.com' },
  email: { pattern: '.+@.+\\..+', title: 'name@example.com' },
};

export function Field({ field, optional }: { field: FormField; optional: string }) {
  const { name, type, required, options, phrases } = field;
  const placeholder = field.placeholder ?? undefined;
  const id = useId();
  const control = { id, name, required, autoComplete: field.autocomplete ?? undefined };
  const label = (
    <>
      {phrases ? <Phrases phrases={phrases} /> : field.label}{' '}
      {!required && <span className="muted">{optional}</span>}
    </>
  );

  if (type === 'hidden') return <input type={type} name={name} value={field.value ?? ''} />;

  if (type === 'checkbox') {
    return (
      <div className={styles.toggles}>
        <label>
          <input {...control} type={type} value={field.label} />
          <span>{label}</span>
        </label>
      </div>
    );
  }

  if (type === 'toggles' || type === 'radio') {
    return (
      <fieldset className={styles.toggles}>
        <legend>{label}</legend>
        {options.map(({ value, label }) => (
          <label key={value}>
            <input
              type={type === 'radio' ? type : 'checkbox'}
              name={name}
              required={required}
              value={value}
            />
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
        <input
          {...control}
          placeholder={placeholder ?? (type === 'url' ? 'https://' : undefined)}
          {...FORMATS[type]}
          type={type}
          dir={/email|tel|url/.test(type) ? 'ltr' : undefined}
          min={field.min ?? undefined}
          // Browsers take a year of six digits.
          max={type === 'date' ? '9999-12-31' : (field.max ?? undefined)}
          step={field.step ?? undefined}
        />
      )}
    </div>
  );
}
