import type { Actions, NodeInput, NodePluginArgs } from 'gatsby';

const KEY = 'node-digests';

export type Ledger = Awaited<ReturnType<typeof openLedger>>;

/**
 * Knows the digest of each node that Gatsby has from us, in this run or the last, and so hands it
 * only what changed. Handing it every node again takes seconds on a large site.
 */
export async function openLedger({ cache, getNode }: Pick<NodePluginArgs, 'cache' | 'getNode'>) {
  const digests = new Map((await cache.get(KEY)) as [string, string][] | undefined);
  const differs = ({ id, internal }: NodeInput) => digests.get(id) !== internal.contentDigest;

  function create(nodes: NodeInput[], actions: Actions) {
    for (const { id, internal } of nodes) digests.set(id, internal.contentDigest);
    return Promise.all(nodes.map((node) => actions.createNode(node)));
  }

  /** Makes Gatsby's nodes match these: creates, updates and deletes. */
  async function sync(nodes: NodeInput[], actions: Actions) {
    const wanted = new Set(nodes.map(({ id }) => id));
    for (const id of digests.keys()) {
      if (wanted.has(id)) continue;
      digests.delete(id);
      const node = getNode(id);
      if (node) actions.deleteNode(node);
    }
    await create(nodes.filter(differs), actions);
    await cache.set(KEY, [...digests]);
  }

  return { differs, create, sync };
}
