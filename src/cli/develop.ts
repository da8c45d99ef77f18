import { Command } from 'commander';
import { startPreview } from './support/gatsby';
import { exitStatus } from '../lib/run-node';
import { isStaffFile } from '../lib/staff';
import { UserError } from '../lib/user-error';
import { localStaffLink } from '../server/backend/local-staff';
import { freePort } from '../server/listen';
import { proxyTo } from '../server/preview';
import { readSettings, withoutHostedBackend } from '../settings';
import { localSettingsHelp, runLocally } from './support/local-run';
import { serveStaffPages } from './support/staff-pages';

export default new Command('npm run develop --')
  .description('Shows a live preview, drafts included, with the embedded back end.')
  .addHelpText('after', localSettingsHelp)
  .action(async () => {
    const settings = readSettings({ ...withoutHostedBackend, PREVIEW: '1' });
    await runLocally(settings, async (backend, serve) => {
      const port = await freePort(0);
      const options = { settings, localKey: backend.publishableKey };
      const [preview, staff] = [proxyTo(port), await serveStaffPages(options)];
      const url = await serve({
        ...preview,
        prefix: '',
        pages: (request, response) =>
          (isStaffFile(request.url ?? '') ? staff : preview.pages)(request, response),
      });
      console.log(`The preview is starting at ${url}/`);
      console.log(`Explore the content graph with GraphiQL at ${url}/___graphql`);
      const gatsby = startPreview(options, port);
      const announceStaff = async () =>
        console.log(`The staff pages are at ${url}${await localStaffLink(backend)}`);
      await Promise.all([exitStatus(gatsby), announceStaff()]);
      throw new UserError('the preview stopped, for the reason given above.');
    });
  });
