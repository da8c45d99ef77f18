// Preloaded into a command, so that a benchmark can read its peak memory in KB.
process.on('exit', () => console.error(`peak ${process.resourceUsage().maxRSS}`));
