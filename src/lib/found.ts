/** The result of a query that asks only for nodes that exist, which GraphQL cannot know. */
export type Found<Data> = { [Name in keyof Data]: NonNullable<Data[Name]> };
