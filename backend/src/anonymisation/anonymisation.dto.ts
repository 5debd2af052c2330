/** What anonymising a call would take away, and what it would leave. */
export class AnonymisationDto {
  projects!: number;
  /** The accounts that would no longer be tied to it. They are not deleted. */
  accounts!: number;
  /** The people in its teams, with an account or not. */
  teamMembers!: number;
  files!: number;
  fileBytes!: number;
  messages!: number;
  /** Those that would lose their holder's name. */
  certificates!: number;
  /** The published cards, which stay. */
  cards!: number;
  stamp!: string;
}
