import { Command } from 'commander';
import { buildSite } from './support/gatsby';
import { localStaffLink } from '../server/backend/local-staff';
import { serveSite } from '../server/static';
import { pathPrefixOf, readSettings, withoutHostedBackend } from '../settings';
import { checkedContent } from './support/checked-content';
import { describeBuild } from './support/environment';
import { localSettingsHelp, runLocally } from './support/local-run';

export default new Command('npm start --')
  .description('Checks the content, builds the site and serves it with the embedded back end.')
  .addHelpText('after', localSettingsHelp)
  .action(async () => {
    const settings = readSettings(withoutHostedBackend);
    await runLocally(settings, async (backend, serve) => {
      const content = checkedContent(settings);
      const prefix = pathPrefixOf(content.site.url);
      const options = { settings, localKey: backend.publishableKey };
      const [, staff] = await Promise.all([buildSite(content, options), localStaffLink(backend)]);
      console.log(`\n${describeBuild(content.site.url, options)}`);
      const url = await serve({ prefix, pages: serveSite({ root: 'public', prefix }) });
      console.log(
        `\nThe site is at ${url}/\nIts visits and leads are at ${url}${staff}\nCtrl-C stops it.`,
      );
    });
  });
