/** Gatsby rewraps and relabels whatever goes to the console, and a content problem must stay one line. */
export const print = (lines: string) => void process.stderr.write(`${lines}\n`);
