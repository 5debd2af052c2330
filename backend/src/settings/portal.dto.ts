export class PortalDto {
  title!: string;
  /** The IANA zone in which days begin and end. */
  zone!: string;
  /** The portal's time, which the sample portal can move. */
  now!: Date;
  /** Whether it runs on sample data. */
  demo!: boolean;
}
