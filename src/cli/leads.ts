import { Command, Option } from 'commander';
import { UserError } from '../lib/user-error';
import { count } from './support/checked-content';
import { leadsCsv, type FieldUse } from './support/reports/csv';
import { leadPages, leadsJson, leadsTable, type Lead } from './support/reports/leads';
import { outOption, wholeNumber, writeExport } from './support/reports/output';
import { localOption, sourceHelp, withSource, type Ask } from './support/reports/source';
import { oneLine } from './support/reports/terminal';

interface Options {
  csv?: boolean;
  json?: boolean;
  out?: string;
  limit: number;
  erase?: string;
  local?: boolean;
}

async function list(ask: Ask, source: string, limit: number) {
  const leads: Lead[] = [];
  for await (const page of leadPages(ask, 'newest', limit + 1)) leads.push(...page);
  if (leads.length === 0) return console.log(`No leads yet in ${source}.`);
  console.log(leadsTable(leads.slice(0, limit)));
  console.log(
    leads.length > limit
      ? `The newest ${count(limit, 'lead')} in ${source}. --csv or --json gives them all.`
      : `${count(leads.length, 'lead')} in ${source}.`,
  );
}

async function erase(ask: Ask, source: string, address: string) {
  const erased = await ask<number>('rpc/erase_leads', { address });
  console.log(`Erased ${count(erased, 'lead')} of ${oneLine(address, 320)} from ${source}.`);
}

async function run(options: Options) {
  const { csv, json, out, limit } = options;
  const address = options.erase?.trim();
  if (out !== undefined && !csv && !json) throw new UserError('--out needs --csv or --json.');
  if (address?.includes('@') === false) throw new UserError('--erase needs an email address.');

  await withSource(options, async (ask, source) => {
    if (address) return erase(ask, source, address);
    if (!csv && !json) return list(ask, source, limit);
    // Asked for JSON too, so that a back end that cannot be read fails before any output.
    const fields = await ask<FieldUse[]>('rpc/lead_fields', {});
    const pages = leadPages(ask, 'oldest');
    return writeExport(csv ? leadsCsv(fields, pages) : leadsJson(pages), out);
  });
}

export default new Command('npm run leads --')
  .description('Lists, exports or erases what visitors have sent through the forms.')
  .addOption(new Option('--csv', 'export every lead for a spreadsheet').conflicts('json'))
  .option('--json', 'export every lead exactly as it is stored')
  .addOption(outOption())
  .addOption(
    new Option('--limit <number>', 'how many of the newest to list')
      .argParser(wholeNumber)
      .default(50)
      .conflicts(['csv', 'json']),
  )
  .addOption(
    new Option('--erase <email>', "delete all of one person's leads").conflicts(['csv', 'json']),
  )
  .addOption(localOption())
  .addHelpText('after', `\nExample:\n  npm run leads -- --csv --out leads.csv\n${sourceHelp}`)
  .action(run);
