import { Command } from 'commander';
import { buildSite } from '../build/gatsby';
import { readSettings } from '../settings';
import { checkedContent } from './support/checked-content';

export default new Command('npm run build --')
  .description(
    'Checks the content and writes the deployable site to public/. Settings are listed in .env.example.',
  )
  .action(async () => {
    const settings = readSettings();
    checkedContent(settings);
    await buildSite({ settings });
  });
