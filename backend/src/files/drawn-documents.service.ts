import { Injectable, Logger } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, LessThan } from 'typeorm';
import { storeIfCurrent } from '#model/convocatorias/anonymisation-fence';
import { DrawnDocument } from '#model/files/drawn-document.entity';
import { Clock, daysAfter } from '#platform/clock/clock';
import { digestOf } from '#platform/keys/digest';
import type { Outline } from '#platform/pdf/outline';
import { drawPdf } from '#platform/pdf/pdf-file';

type Shelf = 'drawn_document' | 'kept_document';

export const keptSource = (kind: string, verificationCode: string): string =>
  `${kind}:${verificationCode}`;

const CACHED_DAYS = 30;
/** An acta can have 10 MB, and decoding it at once would hold up other requests. */
const PIECE_BYTES = 256 * 1024;

/**
 * Draws a PDF that cannot change once, however many people ask for it. The caller checks who may read
 * it, and passes the `anonymisationMark` that it took before it read any of the document's data.
 */
@Injectable()
export class DrawnDocuments {
  private readonly underWay = new Map<string, Promise<Uint8Array>>();

  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  of(mark: number, outline: Outline): Promise<Uint8Array> {
    return this.once(mark, outline, () => drawPdf(outline));
  }

  /** For a document too long to outline at each request. `says` must settle every word of it. */
  once(mark: number, says: object, draw: () => Promise<Uint8Array>): Promise<Uint8Array> {
    return this.shared(mark, 'drawn_document', digestOf(says), draw);
  }

  /** For a published document, which stays for good as it was first drawn, and goes into backups. */
  kept(
    mark: number,
    kind: string,
    verificationCode: string,
    draw: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    return this.shared(mark, 'kept_document', keptSource(kind, verificationCode), draw);
  }

  /** A document that has since gained a warning, or lost a name, must not stay for good. */
  @Cron(CronExpression.EVERY_DAY_AT_4AM)
  async sweep(): Promise<void> {
    const drawnAt = LessThan(daysAfter(this.clock.wallNow(), -CACHED_DAYS));
    await this.db.delete(DrawnDocument, { drawnAt });
  }

  private shared(
    mark: number,
    table: Shelf,
    source: string,
    draw: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    // A request that comes after an anonymisation must not join a drawing that began before it.
    const key = `${mark}:${source}`;
    const work =
      this.underWay.get(key) ??
      this.storedOrDrawn(mark, table, source, draw).finally(() => this.underWay.delete(key));
    this.underWay.set(key, work);
    return work;
  }

  private async stored(table: Shelf, source: string): Promise<Uint8Array | undefined> {
    const pieces = await this.db.query<{ piece: Buffer }[]>(
      `SELECT substring(bytes FROM start FOR $2) AS piece
       FROM ${table}, generate_series(1, length(bytes), $2) start WHERE source = $1 ORDER BY start`,
      [source, PIECE_BYTES],
    );
    return pieces.length > 0 ? Buffer.concat(pieces.map(({ piece }) => piece)) : undefined;
  }

  private async storedOrDrawn(
    mark: number,
    table: Shelf,
    source: string,
    draw: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    const stored = await this.stored(table, source);
    if (stored) return stored;
    const bytes = await draw();
    await storeIfCurrent(this.db, mark, (tx) =>
      tx.query(`INSERT INTO ${table} VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, [
        source,
        bytes,
        this.clock.wallNow(),
      ]),
    )
      // A full disk must not keep a teacher from their receipt.
      .catch((error: Error) => new Logger(DrawnDocuments.name).warn(error.message));
    // Another replica may have stored its own first, and everyone must get the same.
    return (await this.stored(table, source)) ?? bytes;
  }
}
