/** The address of one page of a paginated list. */
export const pagePath = (base: string, page: number) => (page > 1 ? `${base}page/${page}/` : base);
