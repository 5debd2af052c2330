export class NoticeDto {
  id!: number;
  title!: string;
  body!: string;
  /** A path in the portal. Its `actuar` parameter names the role that the page needs. */
  link!: string;
  createdAt!: Date;
  read!: boolean;
}

export class NoticePageDto {
  items!: NoticeDto[];
  total!: number;
}

export class UnreadDto {
  unread!: number;
}
