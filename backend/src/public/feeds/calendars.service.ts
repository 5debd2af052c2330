import ICAL from 'ical.js';
import { Injectable } from '@nestjs/common';
import { Any, EntityManager } from 'typeorm';
import { EventRevision } from '#model/deadlines/event-revision.entity';
import { Clock } from '#platform/clock/clock';
import { addDays, type Day } from '#platform/clock/days';
import { Config } from '#platform/config/config';
import { digestOf } from '#platform/keys/digest';
import { shownText } from '#platform/text/tidy';

/** It takes a whole day, since 23:59 in the portal's zone is already the next day in another. */
export interface CalendarEvent {
  /** It must not depend on the day, so that a deadline that moves is still the same event. */
  key: string;
  day: Day;
  title: string;
  description: string;
  path: string;
  isCancelled?: boolean;
}

@Injectable()
export class Calendars {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  /** In the iCalendar format. */
  async write(name: string, events: readonly CalendarEvent[]): Promise<string> {
    const { publicUrl } = this.config;
    const calendar = componentOf('vcalendar', {
      version: '2.0',
      prodid: '-//Red de Innovación FP//ES',
      name,
    });
    // Most programs read the name only from here, and ical.js escapes it only if it knows it for a text.
    calendar.addProperty(new ICAL.Property(['x-wr-calname', {}, 'text', name]));
    const revisions = await this.revisionsOf(events);
    for (const { key, day, title, description, path, isCancelled } of events) {
      const { sequence, revisedAt } = revisions.get(key) as EventRevision;
      calendar.addSubcomponent(
        componentOf('vevent', {
          uid: `${key}@${new URL(publicUrl).hostname}`,
          sequence,
          dtstamp: ICAL.Time.fromJSDate(revisedAt, true),
          'last-modified': ICAL.Time.fromJSDate(revisedAt, true),
          dtstart: ICAL.Time.fromDateString(day),
          dtend: ICAL.Time.fromDateString(addDays(day, 1)),
          summary: shownText(title),
          description: `${shownText(description)}\n${publicUrl}${path}`,
          url: publicUrl + path,
          status: isCancelled ? 'CANCELLED' : 'CONFIRMED',
          transp: 'TRANSPARENT',
        }),
      );
    }
    return `${calendar.toString()}\r\n`;
  }

  /** By key. An event that differs from what was last served gets the next number. */
  async revisionsOf(events: readonly { key: string }[]): Promise<Map<string, EventRevision>> {
    const keys = events.map(({ key }) => key);
    await this.db.query(
      `INSERT INTO event_revision AS revision (uid, digest, sequence, revised_at)
       SELECT uid, digest, 0, $3 FROM unnest($1::text[], $2::text[]) AS served (uid, digest)
       WHERE NOT EXISTS (SELECT FROM event_revision same WHERE same.uid = served.uid AND same.digest = served.digest)
       ORDER BY uid
       ON CONFLICT (uid) DO UPDATE SET digest = excluded.digest, sequence = revision.sequence + 1, revised_at = $3
       WHERE revision.digest <> excluded.digest`,
      [keys, events.map(digestOf), this.clock.now()],
    );
    const revisions = await this.db.findBy(EventRevision, { uid: Any(keys) });
    return new Map(revisions.map((revision) => [revision.uid, revision]));
  }
}

function componentOf(
  kind: string,
  properties: Record<string, string | number | ICAL.Time>,
): ICAL.Component {
  const component = new ICAL.Component(kind);
  for (const [name, value] of Object.entries(properties))
    component.addPropertyWithValue(name, value);
  return component;
}
