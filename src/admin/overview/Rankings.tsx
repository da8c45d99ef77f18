import { useState } from 'react';
import type { Report } from '../../lib/report';
import { FILTERS, type View } from '../view';
import { CARDS } from './lists';
import { Ranking } from './Ranking';
import * as styles from './Rankings.module.css';

interface Props {
  report: Report;
  filters: View;
}

function Card({ tabs, report, filters }: Props & { tabs: (typeof CARDS)[number] }) {
  const [chosen, choose] = useState(tabs[0]);
  const { list, title, excludedBy, empty = 'Nothing was counted.' } = chosen;
  return (
    <section className={styles.card} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tabs.length > 1 &&
          tabs.map((tab) => (
            <button
              key={tab.list}
              type="button"
              aria-pressed={tab === chosen}
              onClick={() => choose(tab)}
            >
              {tab.title}
            </button>
          ))}
      </header>
      {report[list].length > 0 ? (
        <Ranking key={list} {...chosen} rows={report[list]} />
      ) : (
        <p className={styles.empty}>
          {excludedBy && filters[excludedBy]
            ? `Not counted by ${FILTERS[excludedBy].toLowerCase()}. Remove that filter to see them.`
            : empty}
        </p>
      )}
    </section>
  );
}

export function Rankings({ report, filters }: Props) {
  // These lists have every view, unless the filter needs pairs that a day had no room for.
  const listed = filters.page || filters.entry ? report.sources : report.pages;
  const isShort =
    listed.length < 100 && listed.reduce((sum, { views }) => sum + views, 0) < report.views;
  return (
    <>
      {isShort && (
        <p className="small">
          Some days were too varied to keep in full, so the lists lack some of these views.
        </p>
      )}
      <div className={styles.cards}>
        {CARDS.map((tabs) => (
          <Card key={tabs[0].list} tabs={tabs} report={report} filters={filters} />
        ))}
      </div>
    </>
  );
}
