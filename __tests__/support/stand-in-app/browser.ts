// The script of the stand-in app's one page.
import { createBrowserClient } from '@supabase/ssr';

const form = document.forms[0];
const { url, key, cookieOptions } = JSON.parse(form.dataset.settings);
const { auth } = createBrowserClient(url, key, { cookieOptions });

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const credentials = Object.fromEntries(new FormData(form));
  const { error } = await auth[event.submitter.value](
    event.submitter.value === 'signOut' ? undefined : credentials,
  );
  if (error) throw error;
  location.reload();
});
