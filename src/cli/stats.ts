import { Command } from 'commander';
import { UserError } from '../lib/user-error';
import { count } from './support/checked-content';
import { outOption, wholeNumber, writeExport } from './support/reports/output';
import { localOption, sourceHelp, withSource } from './support/reports/source';
import { inert, table } from './support/reports/terminal';

const SHOWN = 25;

interface Options {
  days?: number;
  json?: boolean;
  out?: string;
  local?: boolean;
}

interface Totals {
  views: number;
  leads: number;
}
type Row = Totals & { name: string | null };
type Stats = Totals & Record<'pages' | 'referrers' | 'sources', Row[]>;

function section(heading: string, rows: Row[]) {
  // A page that brought a lead is worth a line however few saw it.
  const shown = rows.filter((row, rank) => rank < SHOWN || row.leads > 0);
  const rest = rows.length - shown.length;
  const lines = table([
    [heading, 'Views', 'Leads'],
    ...shown.map(({ name, views, leads }) => [name ?? '(none)', views, leads]),
  ]);
  return rest > 0 ? `${lines}and ${rest} more, which --json includes\n` : lines;
}

async function run(options: Options) {
  const { days, json, out } = options;
  if (out !== undefined && !json) throw new UserError('--out needs --json.');

  await withSource(options, async (ask, source) => {
    const stats = await ask<Stats>('rpc/site_stats', { days });
    if (json) return writeExport([`${inert(JSON.stringify(stats, null, 2))}\n`], out);

    const period = days ? `, over the last ${count(days, 'day')}` : '';
    console.log(
      `${count(stats.views, 'view')} and ${count(stats.leads, 'lead')} in ${source}${period}.\n`,
    );
    if (stats.pages.length === 0) return;
    console.log(section('Page', stats.pages));
    console.log(section('Referrer', stats.referrers));
    console.log(section('UTM source', stats.sources));
  });
}

export default new Command('npm run stats --')
  .description('Counts views and leads by page, referrer and UTM source.')
  .option('--days <number>', 'count only the last so many days', wholeNumber)
  .option('--json', 'export every row as JSON')
  .addOption(outOption())
  .addOption(localOption())
  .addHelpText('after', sourceHelp)
  .action(run);
