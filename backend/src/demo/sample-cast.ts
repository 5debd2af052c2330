import type { Actor } from '#platform/access/actor';
import type { Role } from '#platform/access/roles';
import { daysAfter } from '#platform/clock/clock';

const MINUTE_MS = 60_000;

/** The sample people as actors, on a timeline that runs up to the day the data is made. */
export class SampleCast {
  private readonly userIds = new Map<string, number>();
  private at: Date;

  constructor(private readonly today: Date) {
    this.at = today;
  }

  add(username: string, userId: number): void {
    this.userIds.set(username, userId);
  }

  idOf(username: string): number {
    const id = this.userIds.get(username);
    if (id === undefined) throw new Error(`No sample account is called ${username}`);
    return id;
  }

  goBack(days: number): void {
    this.at = daysAfter(this.today, -days);
  }

  wait(days: number): void {
    this.at = daysAfter(this.at, days);
  }

  /** Each act comes a few minutes after the one before. */
  as(role: Role, username: string = role): Actor {
    this.at = new Date(this.at.getTime() + 3 * MINUTE_MS);
    return { userId: this.idOf(username), roles: [role], actingAs: role, at: this.at };
  }
}
