import type { CSSProperties } from 'react';
import { EDITOR_PATH } from '../../lib/staff';

// Only the preview shows this. A style sheet would be in every built page all the same.
const style: CSSProperties = {
  position: 'fixed',
  insetBlockEnd: 'var(--space-3)',
  insetInlineEnd: 'var(--space-3)',
  zIndex: 9,
  padding: 'var(--space-2) var(--space-4)',
  border: '1px solid var(--line-strong)',
  borderRadius: '2rem',
  background: 'var(--surface)',
  color: 'var(--text)',
  fontSize: 'var(--text-small)',
  textDecoration: 'none',
};

/** Leads to the form of the page, always in the same tab of the browser. */
export function EditLink({ location }: { location: Pick<Location, 'pathname' | 'hash'> }) {
  const query = new URLSearchParams({ page: location.pathname + location.hash });
  return (
    <a
      href={`${EDITOR_PATH}?${query}`}
      target="editor"
      className="no-print"
      style={style}
      lang="en"
    >
      Edit this page
    </a>
  );
}
