import { createHmac } from 'node:crypto';
import type { Backend } from '.';
import { apiRequest } from '../../../supabase/functions/deliver-leads/request';
import { LOCAL_STAFF, STAFF_FOLDER } from '../../lib/staff';
import { localAccess } from './keys';

/** Makes sure of a staff account, and gives the path that signs in to it. It is the same at each start. */
export async function localStaffLink(backend: Backend) {
  const password = createHmac('sha256', backend.secretKey)
    .update(LOCAL_STAFF)
    .digest('hex')
    .slice(0, 32);
  const post = (path: string, key: string, body: object) =>
    backend.fetch(apiRequest(localAccess(key), path, body));

  const credentials = { email: LOCAL_STAFF, password };
  if (!(await post('/auth/v1/token?grant_type=password', backend.publishableKey, credentials)).ok) {
    // An account with another password is from earlier keys, or is not ours.
    await backend.query(`delete from auth.users where email = '${LOCAL_STAFF}'`);
    await post('/auth/v1/signup', backend.publishableKey, credentials);
  }
  await post('/rest/v1/rpc/add_staff', backend.secretKey, { address: LOCAL_STAFF });
  return `${STAFF_FOLDER}#key=${password}`;
}
