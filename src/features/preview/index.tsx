import { createRoot } from 'react-dom/client';
import { Problems } from './Problems';

/** In a root of its own, so that it outlasts every page and any error in one. */
export function showProblems() {
  createRoot(document.body.appendChild(document.createElement('div'))).render(<Problems />);
}
