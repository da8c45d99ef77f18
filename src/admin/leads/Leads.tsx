import { useEffect, useState } from 'react';
import { Button } from '../Button';
import { periodOf } from '../periods';
import { Empty, Failed, Loading, Problem, Results } from '../States';
import { Toolbar } from '../Toolbar';
import { useAction } from '../use-action';
import { useCall } from '../use-call';
import { changeView, filtersIn, useView, type View } from '../view';
import { exportLeads, STATUSES, type StaffLead } from './data';
import { LeadDialog } from './LeadDialog';
import { LeadList } from './LeadList';

const PAGE = 50;
const TYPING_MS = 250;

/** A search is often a person's address, so it stays out of the page's own, which hosts log. */
function Search({ onSearch }: { onSearch: (text: string) => void }) {
  const [typed, setTyped] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => onSearch(typed.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed, onSearch]);
  return (
    <input
      type="search"
      aria-label="Search leads"
      placeholder="Search any answer"
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}

/** `revision` changes when a lead has. */
function Pages({ filters, revision }: { filters: View; revision: number }) {
  // Where each page after the first begins, for the filters that it was reached under.
  const key = JSON.stringify(filters);
  const [turned, setTurned] = useState({ key, starts: [] as number[] });
  const starts = turned.key === key ? turned.starts : [];
  const question = { filters, below: starts.at(-1), amount: PAGE + 1 };
  const { reply, error, loading, reload } = useCall<object, StaffLead[]>(
    'staff_leads',
    question,
    revision,
  );

  if (error) return <Failed error={error} retry={reload} />;
  if (!reply) return <Loading />;
  const older = reply.length > PAGE ? reply[PAGE - 1]?.number : undefined;
  return (
    <Results loading={loading}>
      {reply.length > 0 ? (
        <LeadList leads={reply.slice(0, PAGE)} />
      ) : key === '{}' ? (
        <Empty title="No leads yet">
          <p>Whatever a visitor sends through one of the site’s forms shows here.</p>
        </Empty>
      ) : (
        <Empty title="No leads match">
          <p>Change the search, remove a filter, choose a longer period or look under Spam.</p>
        </Empty>
      )}
      {(older || starts.length > 0) && (
        <div className="row">
          <Button
            disabled={starts.length === 0}
            onClick={() => setTurned({ key, starts: starts.slice(0, -1) })}
          >
            Newer
          </Button>
          <Button
            disabled={!older}
            onClick={() => older && !loading && setTurned({ key, starts: [...starts, older] })}
          >
            Older
          </Button>
        </div>
      )}
    </Results>
  );
}

export function Leads() {
  const view = useView();
  const [search, setSearch] = useState('');
  const [changed, setChanged] = useState({ revision: 0, note: '' });
  const saving = useAction();
  const chosen = Object.keys(STATUSES).find((status) => status === view.status);
  const filters = {
    ...filtersIn(view),
    ...(view.period && periodOf(view).days),
    status: chosen,
    search: search || undefined,
  };

  return (
    <>
      <Toolbar title="Leads" allTime>
        <Search onSearch={setSearch} />
        <Button onClick={() => saving.run(() => exportLeads(filters))}>
          {saving.busy ? 'Exporting…' : 'Export CSV'}
        </Button>
      </Toolbar>
      <div className="row" role="group" aria-label="Status">
        {Object.entries({ '': 'Inbox', ...STATUSES }).map(([status, label]) => (
          <button
            key={status}
            type="button"
            className="chip"
            aria-pressed={status === (chosen ?? '')}
            onClick={() => changeView({ status })}
          >
            {label}
          </button>
        ))}
        <p role="status" className="small">
          {changed.note}
        </p>
      </div>
      <Problem>{saving.failure}</Problem>
      <Pages filters={filters} revision={changed.revision} />
      {view.lead && /^\d{1,15}$/.test(view.lead) && (
        <LeadDialog
          key={view.lead}
          number={view.lead}
          onChange={(note) => setChanged(({ revision }) => ({ revision: revision + 1, note }))}
        />
      )}
    </>
  );
}
