export class OwnCalendarDto {
  /** When its address was made. Null if it has none. */
  createdAt!: Date | null;
  /** To send as `seen` when replacing or revoking it. */
  stamp!: string;
}

export class NewOwnCalendarDto extends OwnCalendarDto {
  /** It is shown this once. Whoever has it can read the caller's deadlines. */
  url!: string;
}
