// Preloaded into a command, so that a benchmark can read its peak memory in KB. Gatsby takes over
// the console, so this writes past it.
const { writeSync } = process.getBuiltinModule('node:fs');
process.on('exit', () => writeSync(2, `peak ${process.resourceUsage().maxRSS}\n`));
