import { spellingsOf } from '../mail-address';

/** Calls a function of the database, or the one that does the same for staff. */
type Call = <Reply>(name: string, args: object) => Promise<Reply>;

/** Deletes a person's leads under every spelling of the address, and gives how many there were. */
export async function erasePerson(email: string, call: Call) {
  const stored = await call<string[]>('international_addresses', {});
  let erased = 0;
  for (const address of spellingsOf(email, stored))
    erased += await call<number>('erase_leads', { address });
  return erased;
}
