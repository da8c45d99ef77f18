/** A problem that whoever ran the command can fix. It is printed as it is, without a stack. */
export class UserError extends Error {}
