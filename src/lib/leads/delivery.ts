/** A row of `public.lead_deliveries`. */
export interface Delivery {
  destination: string | null;
  attempts: number;
  due_at: string;
  gives_up_at: string;
  delivered_at: string | null;
  last_error: string | null;
}
