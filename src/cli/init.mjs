#!/usr/bin/env node
// The package's one command. Installing the package installs nothing else, so it has no dependencies.
import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { project, stop } from './support/install.mjs';
import { manifest, sourceOf, SPARES, unpackable } from './support/starter.mjs';

const usage = `Usage: npx ${manifest.name} init FOLDER

Starts a site of your own in a new or empty folder.`;

/** @param {string} folder */
function copySite(folder) {
  // A repository made first and then cloned is as good as empty.
  const taken =
    existsSync(folder) &&
    (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => name !== '.git'));
  if (taken) stop(`${folder} already exists and is not an empty folder. Choose another name.`);

  const parts = ['package.json', ...manifest.files].filter(
    (name) => name !== SPARES && existsSync(join(project, name)),
  );
  const copies = [
    ...parts.map((name) => ({ name, from: join(project, name) })),
    ...unpackable.map((name) => ({
      name,
      from: sourceOf(name) ?? stop(`this package lacks ${name}. Pack it without --ignore-scripts.`),
    })),
  ];
  for (const { name, from } of copies) cpSync(from, resolve(folder, name), { recursive: true });
}

const args = process.argv.slice(2);
const [command, folder] = args;

if (args.includes('--help') || args.includes('-h')) {
  console.log(usage);
} else if (command !== 'init' || args.length !== 2 || !folder || folder.startsWith('-')) {
  stop(`say init and one folder.\n\n${usage}`);
} else {
  try {
    copySite(folder);
  } catch (error) {
    stop(`${folder} could not be written (${error instanceof Error ? error.message : error}).`);
  }
  console.log(`Your site is in ${folder}. In that folder, run:

  npm start

To replace the sample with a small site of your own:

  npm run blank -- "Your name" --url https://www.example.com`);
}
