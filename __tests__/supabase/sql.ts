/** Runs one statement as the owner of the database, embedded or real. */
export type Sql = <Row = Record<string, unknown>>(statement: string) => Promise<Row[]>;

export const json = (value: unknown) => `'${JSON.stringify(value).replaceAll("'", "''")}'::jsonb`;

/** Sends a lead as the gateway would for a caller at `address`. Gives `stored`, or the refusal. */
export const sendFrom = (sql: Sql, address: string, lead: object) =>
  sql(
    `select set_config('request.headers', ${json({ 'cf-connecting-ip': address })}::text, true),
       public.submit_lead(${json(lead)})`,
  ).then(
    () => 'stored',
    (error: Error) => error.message,
  );
