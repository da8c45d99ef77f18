/** A row of `public.leads`. */
export interface Lead {
  id: string;
  number: number;
  created_at: string;
  /** The name of the form. */
  kind: string;
  email: string;
  fields: Record<string, string | string[]>;
  page: string;
  /** That of the page, as a lower-case code. */
  language: string | null;
  /** The first page of the visit. */
  entry_page: string | null;
  referrer: string | null;
  utm_source: string | null;
  utm_medium: string | null;
  utm_campaign: string | null;
  utm_term: string | null;
  utm_content: string | null;
  /** Taken during a flood, after the overall limit was spent. */
  needs_review: boolean;
  /** As staff have marked it. */
  status: 'new' | 'handled' | 'spam';
}

const LEADING = ['name', 'email', 'company', 'role', 'phone', 'subject'];

export const answerText = (answer: string | string[]) => [answer].flat().join('; ');

/** The answers as text, with who is writing first: the database does not keep the form's order. */
export function answersOf({ fields }: Lead): [name: string, answer: string][] {
  const rank = (name: string) => (LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length);
  return Object.entries(fields)
    .sort(([one], [other]) => rank(one) - rank(other))
    .map(([name, answer]) => [name, answerText(answer)]);
}
