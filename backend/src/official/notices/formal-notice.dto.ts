export class AddresseeDto {
  name!: string;
  /** A mail was queued for them. */
  hasMail!: boolean;
  /** When the mail server took it. */
  mailedAt!: Date | null;
  openedAt!: Date | null;
}

export class FormalNoticeDto {
  id!: number;
  title!: string;
  /** Its authors get null until one of them opens it, if that starts its term. */
  body!: string | null;
  /** The page that shows the decision. */
  path!: string;
  availableAt!: Date;
  /** In Spanish: from when its terms count. */
  effect!: string;
  addressees!: AddresseeDto[];
  /** The caller is one of the project's authors, and has not opened it. */
  isUnopened!: boolean;
  /** Its page still shows what it says: it is the last notice that leads there, or it starts a term. */
  isCurrent!: boolean;
}
