import { Script } from 'gatsby';
import { useSite } from '../components/use-site';

const asAttributes = (data: object) =>
  Object.fromEntries(
    Object.entries(data).map(([name, value]) => [name.replace(/^(data-)?/, 'data-'), value]),
  );

/** The scripts that `content/site.yaml` names. They load once the page answers to a touch. */
export function OutsideScripts() {
  return useSite().services.map(
    ({ script, data }) => script && <Script key={script} src={script} {...asAttributes(data)} />,
  );
}
