import { Icon } from '../../components/Icon';
import { useSite } from '../../components/use-site';

/** A command with a copy button, in the markup that Markdown code blocks get. */
export function Command({ command }: { command: string }) {
  const { copy } = useSite().wording.shell;
  return (
    <div className="code-block">
      <pre tabIndex={0}>
        <code>{command}</code>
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
