import { Injectable, Logger } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThan } from 'typeorm';
import { DrawnDocument } from '#model/files/drawn-document.entity';
import { Clock, daysAfter } from '#platform/clock/clock';
import { digestOf } from '#platform/keys/digest';
import type { Outline } from '#platform/pdf/outline';
import { drawPdf } from '#platform/pdf/pdf-file';

const KEPT_DAYS = 30;
/** An acta can have 10 MB, and decoding it at once would hold up other requests. */
const PIECE_BYTES = 256 * 1024;

/** Draws a PDF that cannot change once, however many people ask for it. The caller checks who may read it. */
@Injectable()
export class DrawnDocuments {
  private readonly underWay = new Map<string, Promise<Uint8Array>>();

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  of(outline: Outline): Promise<Uint8Array> {
    return this.once(outline, () => drawPdf(outline));
  }

  /** For a document too long to outline at each request. `says` must settle every word of it. */
  once(says: object, draw: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const source = digestOf(says);
    const work =
      this.underWay.get(source) ??
      this.storedOrDrawn(source, draw).finally(() => this.underWay.delete(source));
    this.underWay.set(source, work);
    return work;
  }

  /** A document that has since gained a warning, or lost a name, must not stay for good. */
  @Cron(CronExpression.EVERY_DAY_AT_4AM)
  async sweep(): Promise<void> {
    const drawnAt = LessThan(daysAfter(this.clock.wallNow(), -KEPT_DAYS));
    await this.db.delete(DrawnDocument, { drawnAt });
  }

  private async storedOrDrawn(
    source: string,
    draw: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    const pieces = await this.db.query<{ piece: Buffer }[]>(
      `SELECT substring(bytes FROM start FOR $2) AS piece
       FROM drawn_document, generate_series(1, length(bytes), $2) start WHERE source = $1 ORDER BY start`,
      [source, PIECE_BYTES],
    );
    if (pieces.length > 0) return Buffer.concat(pieces.map(({ piece }) => piece));
    const bytes = await draw();
    await this.db
      .query('INSERT INTO drawn_document VALUES ($1, $2, $3) ON CONFLICT DO NOTHING', [
        source,
        bytes,
        this.clock.wallNow(),
      ])
      // A full disk must not keep a teacher from their receipt.
      .catch((error: Error) => new Logger(DrawnDocuments.name).warn(error.message));
    return bytes;
  }
}
