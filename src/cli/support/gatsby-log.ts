import { stripVTControlCharacters } from 'node:util';

type Stream = 'stdout' | 'stderr';

/** Where the lines that Gatsby prints go. */
export interface Log {
  line: (text: string, stream: Stream) => void;
  /** Called if Gatsby fails. */
  failed?: () => void;
}

/** Advice for Gatsby's developers that fits no site of ours: a site need not use every template. */
const NOISE =
  /non-page component ".*src.templates|^(Exported queries|If the failing component|If you're more experienced)|plugin-react-helmet: |^<i> .webpack-dev-middleware|^$/;

const write: Log['line'] = (text, stream) => void process[stream].write(`${text}\n`);

export const fullLog: Log = { line: (text, stream) => NOISE.test(text) || write(text, stream) };

/** What is announced, and the line of Gatsby's that shows it to have begun. */
type Steps = [announcement: string, begun: RegExp][];

/**
 * Shows steps in place of Gatsby's log. Warnings and errors still pass, and the rest is shown if
 * Gatsby fails. A step whose line never comes is announced with the next.
 */
function stepLog(first: string, steps: Steps): Log {
  write(first, 'stdout');
  const kept: string[] = [];
  let announced = 0;
  return {
    line(text, stream) {
      if (NOISE.test(text)) return;
      kept.push(text);
      if (stream === 'stderr') return write(text, stream);
      const begun = steps.findLastIndex(([, line]) => line.test(stripVTControlCharacters(text)));
      for (const [announcement] of steps.slice(announced, begun + 1)) write(announcement, stream);
      announced = Math.max(announced, begun + 1);
    },
    failed: () => write(["\nGatsby's full log:", ...kept].join('\n'), 'stderr'),
  };
}

export const FIRST_STEP = '[1/5] Checking the content';

export const buildSteps = () =>
  stepLog('[2/5] Starting the database, and working out the pages', [
    ['[3/5] Compiling scripts and styles', /^success write out requires/],
    ['[4/5] Writing the HTML', /^success Building production JavaScript/],
    ['[5/5] Finishing the feeds, search and host rules', /^success Building static HTML/],
  ]);

export const previewSteps = (ready: string) =>
  stepLog('[1/2] Starting the database, and working out the pages', [
    ['[2/2] Compiling scripts and styles', /^success write out requires/],
    [ready, /^success Building development bundle/],
  ]);
