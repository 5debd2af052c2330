import type drawListWorker from './list-pdf.worker.js';
import { Injectable, StreamableFile } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { EntityManager, MoreThan } from 'typeorm';
import { DrawnDocuments, keptSource } from '#files/drawn-documents.service';
import { anonymisationMark } from '#model/convocatorias/anonymisation-fence';
import { KeptDocument } from '#model/files/kept-document.entity';
import { documentsOf, type ListDocument, type ListKind } from '#model/resoluciones/list-content';
import { PublishedList } from '#model/resoluciones/published-list.entity';
import { Papers } from '#official/papers.service';
import type { Actor } from '#platform/access/actor';
import { Clock, daysAfter } from '#platform/clock/clock';
import { asDocxFile } from '#platform/pdf/docx-file';
import { asPdfFile } from '#platform/pdf/pdf-file';
import { sumOf } from '#platform/text/decimal';
import { mapInTurns } from '#platform/workers/in-turns';
import { inWorker, unlessTooHeavy } from '#platform/workers/pool';
import { entriesAsJson } from '#resoluciones/ranking/stored-entries';
import { Letterhead } from '#settings/letterhead.service';
import type { ListOrder } from './list-pdf.worker.js';
import { listCaveat } from './list-validity.js';
import { ListViews, ownProjectIds } from './list-views.service.js';
import { PublicationService } from './publication.service.js';

const drawList = inWorker<typeof drawListWorker>({
  file: new URL('./list-pdf.worker.js', import.meta.url),
  tooHeavy: 'La lista es demasiado larga para convertirla en un documento. Descárgala en Excel.',
  size: ({ entries }) => sumOf(entries.map((entry) => entry.length)),
});

type Format = ListOrder['format'];

const AS_FILE = { pdf: asPdfFile, docx: asDocxFile };

/** Reads first and draws after, so that no connection is held while a document is made. */
@Injectable()
export class ListDocuments {
  constructor(
    private readonly db: EntityManager,
    private readonly drawn: DrawnDocuments,
    private readonly views: ListViews,
    private readonly publication: PublicationService,
    private readonly papers: Papers,
    private readonly letterhead: Letterhead,
    private readonly clock: Clock,
  ) {}

  /** A list that has been replaced or voided says so, unless its `original` is asked for. */
  async published(
    actor: Actor,
    convocatoriaId: number,
    number: number,
    document: ListDocument,
    { format = 'pdf', original = false }: { format?: Format; original?: boolean } = {},
  ): Promise<StreamableFile> {
    const mark = await anonymisationMark(this.db);
    const { list, summary, isExtract } = await this.views.stored(actor, convocatoriaId, number);
    const [code, caveat] = [list.verificationCode, original ? null : listCaveat(summary)];
    const only = isExtract ? await ownProjectIds(this.db, actor) : null;
    const draw = (): Promise<Uint8Array> => this.draw(list, { document, format, caveat, only });
    const name = `${document}-${list.kind}-${number}`;
    // An extract is one reader's own. A whole list never changes, and its code stands for all of it.
    if (isExtract) return AS_FILE[format](await draw(), name);
    const bytes = await (caveat || format !== 'pdf'
      ? this.drawn.once(
          mark,
          { document, format, code, caveat, letterhead: this.letterhead.facts },
          draw,
        )
      : this.drawn.kept(mark, document, code, draw));
    return AS_FILE[format](bytes, name);
  }

  /** Stores the documents of the last day's lists that nobody has downloaded, before any upgrade could draw them otherwise. */
  @Cron(CronExpression.EVERY_HOUR)
  async keepRecent(): Promise<void> {
    const mark = await anonymisationMark(this.db);
    const lists = await this.db
      .createQueryBuilder(PublishedList, 'list')
      .where({ publishedAt: MoreThan(daysAfter(this.clock.now(), -1)) })
      .getMany();
    for (const list of lists)
      for (const document of documentsOf(list.kind))
        if (
          !(await this.db.existsBy(KeptDocument, {
            source: keptSource(document, list.verificationCode),
          }))
        )
          await unlessTooHeavy(
            this.drawn.kept(mark, document, list.verificationCode, () =>
              this.draw(list, { document, format: 'pdf', caveat: null, only: null }),
            ),
          );
  }

  async preview(
    actor: Actor,
    convocatoriaId: number,
    kind: ListKind,
    document: ListDocument,
    format: Format = 'pdf',
  ): Promise<StreamableFile> {
    const { draft, view, termProjectIds } = await this.publication.preview(
      actor,
      convocatoriaId,
      kind,
    );
    const { heading, minutes } = draft;
    const logos = await this.papers.picturesOf(minutes.papers?.stationery.logos);
    const bytes = await drawList({
      ...{ document, format, termProjectIds, letterhead: this.letterhead.facts },
      facts: { kind, heading, minutes, logos, termEndsAt: view.termEndsAt },
      entries: await mapInTurns(draft.entries, ({ row, detail }) =>
        JSON.stringify({ row, detail }),
      ),
    });
    return AS_FILE[format](bytes, `${document}-${kind}-borrador`);
  }

  /** With `only`, it is an extract with those projects. */
  private async draw(
    list: PublishedList,
    {
      document,
      format,
      caveat,
      only,
    }: Pick<ListOrder, 'document' | 'format'> & { caveat: string | null; only: number[] | null },
  ): Promise<Uint8Array> {
    const { kind, heading, minutes, termEndsAt, termProjectIds } = list;
    const logos = await this.papers.picturesOf(minutes.papers?.stationery.logos);
    return drawList({
      ...{ document, format, termProjectIds, letterhead: this.letterhead.facts },
      facts: {
        kind,
        heading,
        minutes,
        termEndsAt,
        caveat,
        logos,
        published: list,
        isExtract: only !== null,
      },
      entries: await entriesAsJson(this.db, list.id, only, document === 'acta'),
    });
  }
}
