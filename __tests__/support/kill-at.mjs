// Loaded with --import. Kills the process just before it renames a file to KILL_AT.
import fs from 'node:fs';

const { renameSync } = fs;
fs.renameSync = (from, to) => {
  if (to.endsWith(process.env.KILL_AT)) process.kill(process.pid, 'SIGKILL');
  renameSync(from, to);
};
