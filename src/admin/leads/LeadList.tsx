import { answerText } from '../../../supabase/functions/deliver-leads/lead';
import { moment } from '../format';
import { changeView } from '../view';
import type { StaffLead } from './data';
import * as styles from './LeadList.module.css';
import { Marks } from './Marks';

function originOf({ utm_campaign, utm_source, referrer }: StaffLead) {
  const host = referrer && URL.canParse(referrer) && new URL(referrer).host;
  return utm_campaign ?? utm_source ?? (host || 'Direct');
}

export function LeadList({ leads }: { leads: StaffLead[] }) {
  return (
    <ul className={styles.list} aria-label="Leads">
      {leads.map((lead) => {
        const { name = '', company = '' } = lead.fields;
        const who = [name, company].map(answerText).filter(Boolean).join(', ');
        return (
          <li key={lead.id}>
            <button type="button" onClick={() => changeView({ lead: String(lead.number) })}>
              <span className={styles.who}>
                <b>{lead.email}</b> <span>{who}</span>
              </span>{' '}
              <span className={styles.origin}>
                <b>{lead.kind}</b> <span>{originOf(lead)}</span>
              </span>{' '}
              <time dateTime={lead.created_at}>{moment(lead.created_at)}</time>{' '}
              <Marks lead={lead} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}
