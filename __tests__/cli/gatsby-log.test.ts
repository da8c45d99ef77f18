import { buildSteps } from '../../src/cli/support/gatsby-log';

function printedBy(run) {
  const lines = [];
  const spies = ['stdout', 'stderr'].map((name) =>
    jest.spyOn(process[name], 'write').mockImplementation((text) => lines.push(text.trim())),
  );
  run(buildSteps());
  for (const spy of spies) spy.mockRestore();
  return lines;
}

test('shows each step once and in order, and warnings as they come', () => {
  const lines = printedBy(({ line }) => {
    line('success compile gatsby files - 1.2s', 'stdout');
    line('info Total nodes: 5', 'stdout');
    line('content/a.png:1:1: warning: unreadable', 'stderr');
    line('\x1b[32msuccess\x1b[39m Building production JavaScript and CSS bundles - 9s', 'stdout');
    line('success Building HTML renderer - 3s', 'stdout');
  });
  expect(lines.map((line) => line.split(' ')[0])).toEqual([
    '[2/5]',
    'content/a.png:1:1:',
    '[3/5]',
    '[4/5]',
  ]);
});

test('shows the full log on failure', () => {
  const lines = printedBy(({ line, failed }) => {
    line('info Total nodes: 5', 'stdout');
    line('error It broke', 'stderr');
    failed();
  });
  expect(lines.at(-1)).toBe("Gatsby's full log:\ninfo Total nodes: 5\nerror It broke");
});
