import { ManagedUserDto } from '#users/user.dto';

export class TwinDto extends ManagedUserDto {
  /** Those that it owns, drafts included. */
  projectCount!: number;
  evaluationCount!: number;
}

/** Accounts whose addresses differed only in what cannot be seen. */
export class TwinsDto {
  email!: string;
  /** The one that has the address for now comes first. */
  accounts!: TwinDto[];
  /** To send as `seen` when settling them. */
  stamp!: string;
}
