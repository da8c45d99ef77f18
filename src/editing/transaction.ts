import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../lib/user-error';

/** Changes to the project's files that can all be taken back. Paths start at the project. */
export class Transaction {
  private readonly undo: (() => void)[] = [];

  constructor(private readonly root: string) {}

  private makeFolder(folder: string) {
    if (existsSync(folder)) return;
    this.makeFolder(dirname(folder));
    mkdirSync(folder);
    this.undo.push(() => rmdirSync(folder));
  }

  private claim(file: string) {
    const path = join(this.root, file);
    if (existsSync(path)) throw new UserError(`${file} already exists. Choose another name.`);
    this.makeFolder(dirname(path));
    return path;
  }

  create(file: string, data: string | Buffer) {
    const path = this.claim(file);
    // An empty file first, so that a write that fills the disk is taken back too.
    writeFileSync(path, '', { flag: 'wx' });
    this.undo.push(() => rmSync(path));
    writeFileSync(path, data);
  }

  /** A file that does not exist counts as empty. */
  change(file: string, edit: (bytes: Buffer) => Buffer) {
    const path = join(this.root, file);
    if (!existsSync(path)) this.create(file, '');
    const before = readFileSync(path);
    this.undo.push(() => readFileSync(path).equals(before) || writeFileSync(path, before));
    writeFileSync(path, edit(before));
  }

  rename(from: string, to: string) {
    const [source, target] = [join(this.root, from), this.claim(to)];
    renameSync(source, target);
    this.undo.push(() => renameSync(target, source));
  }

  rollBack() {
    for (const step of this.undo.splice(0).reverse()) step();
  }
}

/** Runs `work`, and takes back all that it changed if it throws. */
export function allOrNothing<Result>(root: string, work: (files: Transaction) => Result) {
  const files = new Transaction(root);
  // While something listens, Ctrl-C cannot stop synchronous work halfway.
  const finishFirst = () => undefined;
  process.on('SIGINT', finishFirst);
  try {
    return work(files);
  } catch (error) {
    files.rollBack();
    const { code, path, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new UserError(
      `${path ?? 'A file'} cannot be used (${code}), so nothing was changed. Check its permissions, that no program has it locked, and that the disk has room.`,
    );
  } finally {
    process.off('SIGINT', finishFirst);
  }
}
