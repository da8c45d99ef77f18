import { Icon } from '../../components/Icon';
import { useSite } from '../../components/use-site';

/** Marks each `--flag` as the highlighter does, which keeps it on one line. */
const withFlags = (command: string) =>
  command.split(/((?<=\s)--?\w[\w-]*)/).map((part, index) =>
    index % 2 ? (
      <span key={index} className="token parameter variable">
        {part}
      </span>
    ) : (
      part
    ),
  );

/** A command with a copy button, in the markup that Markdown code blocks get. */
export function Command({ command }: { command: string }) {
  const { copy } = useSite().wording.shell;
  return (
    <div className="code-block">
      <pre tabIndex={0}>
        <code>{withFlags(command)}</code>
      </pre>
      <button
        type="button"
        className="copy-button needs-js no-print"
        aria-label={`${copy}: ${command}`}
      >
        <Icon name="copy" />
        <Icon name="check" />
      </button>
    </div>
  );
}
