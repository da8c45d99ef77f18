import { isFailing } from '../../lib/leads/delivery';
import { STATUSES, type StaffLead } from './data';
import * as styles from './Marks.module.css';

/** A lead's status, and whatever about it needs attention. */
export function Marks({ lead }: { lead: StaffLead }) {
  return (
    <span className={styles.marks}>
      {lead.deliveries.some(isFailing) && <span className={styles.failing}>Undelivered</span>}{' '}
      {lead.needs_review && <span className={styles.doubtful}>Review</span>}{' '}
      <span className={lead.status === 'new' ? styles.fresh : undefined}>
        {STATUSES[lead.status]}
      </span>
    </span>
  );
}
