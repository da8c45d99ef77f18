import { render, screen, waitFor } from '@testing-library/react';
import { Problems } from '../../src/features/preview/Problems';

const patiently = { timeout: 10_000 };

test('shows a mistake by file and line, as text, until it is fixed', async () => {
  let problems = [
    { file: 'content/a.md', line: 3, column: 7, message: 'Not a date.', typed: 'date: <b>' },
  ];
  global.fetch = async () => ({ ok: true, text: async () => JSON.stringify(problems) });
  const { container } = render(<Problems />);

  expect(await screen.findByRole('alert', {}, patiently)).toHaveTextContent(
    'content/a.md:3:7Not a date.3date: <b>',
  );
  problems = [];
  await waitFor(() => expect(container).toBeEmptyDOMElement(), patiently);
});
