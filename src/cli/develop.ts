import { Command } from 'commander';
import { startPreview } from './support/gatsby';
import { exitStatus } from '../lib/run-node';
import { UserError } from '../lib/user-error';
import { freePort } from '../server/listen';
import { proxyTo } from '../server/preview';
import { readSettings, withoutHostedBackend } from '../settings';
import { localSettingsHelp, runLocally } from './support/local-run';

export default new Command('npm run develop --')
  .description('Shows a live preview, drafts included, with the embedded back end.')
  .addHelpText('after', localSettingsHelp)
  .action(async () => {
    const settings = readSettings({ ...withoutHostedBackend, PREVIEW: '1' });
    await runLocally(settings, async (backend, serve) => {
      const port = await freePort(0);
      const url = await serve({ prefix: '', ...proxyTo(port) });
      console.log(`The preview is starting at ${url}/`);
      console.log(`Explore the content graph with GraphiQL at ${url}/___graphql`);
      const gatsby = startPreview({ settings, localKey: backend.publishableKey }, port);
      await Promise.all([exitStatus(gatsby), backend.start()]);
      throw new UserError('the preview stopped, for the reason given above.');
    });
  });
