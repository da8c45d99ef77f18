import { spellingsOf } from '../../../lib/mail-address';
import type { Ask } from './source';

/** Deletes a person's leads under every spelling of the address, and with them their deliveries. */
export async function erasePerson(ask: Ask, address: string) {
  const stored = await ask<string[]>('rpc/international_addresses', {});
  let erased = 0;
  for (const spelling of spellingsOf(address, stored))
    erased += await ask<number>('rpc/erase_leads', { address: spelling });
  return erased;
}
