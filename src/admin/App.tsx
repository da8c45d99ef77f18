import { Frame, type FrameProps } from './Frame';
import { Leads } from './leads/Leads';
import { Overview } from './overview/Overview';
import { SignIn } from './SignIn';
import { Loading } from './States';
import { useSession } from './use-session';

/** The pages hold no data. Whatever they show, the database has first checked who asks. */
export function App(props: FrameProps) {
  const session = useSession();
  const Page = props.page === 'leads' ? Leads : Overview;
  return (
    <Frame {...props} user={session?.user}>
      {session === undefined && <Loading />}
      {session === null && <SignIn />}
      {session && <Page key={session.user.id} />}
    </Frame>
  );
}
