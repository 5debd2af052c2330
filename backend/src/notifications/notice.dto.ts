import { QueryId } from '#platform/http/input.decorators';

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

export class ReadNoticesQueryDto {
  /** The highest id that the user saw. Later notices stay unread. */
  @QueryId('Último aviso') upTo?: number;
}

export class UnreadDto {
  unread!: number;
}
