import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { ConvocatoriaViews } from '#convocatorias/convocatoria-views.service';
import type { ConvocatoriaSummaryDto } from '#convocatorias/convocatoria.dto';
import { FilesService } from '#files/files.service';
import { passagesOf } from '#manual/guides';
import { ManualService } from '#manual/manual.service';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import type { StoredFile } from '#model/files/stored-file.entity';
import { isAuthorSql, visibleProjects } from '#model/proyectos/project.scope';
import { type Actor, actsAs } from '#platform/access/actor';
import { Clock } from '#platform/clock/clock';
import { digestOf } from '#platform/keys/digest';
import { PATHS } from '#platform/paths';
import { convocatoriaFacts, vocabularyOf } from './convocatoria-facts.js';
import { convocatoriasFor } from './convocatoria-nearness.js';
import type { Indexable } from './passage-index.service.js';
import { markdownPassages, type Passage, shortened } from './passages.js';
import { passagesInPdf } from './pdf-text.js';
import { planFacts } from './plan-facts.js';
import { USUAL_HEADINGS, withKeywords } from './usual-headings.js';

/** A guide for other roles still comes up, when nothing else is about the question. */
const OTHER_ROLES_GUIDE = 0.6;

export interface LibraryDocument extends Indexable {
  kind: 'manual' | 'bases';
  title: string;
  path: string;
  /** From 0 to 1: how likely it is that this user means this document. */
  nearness: number;
}

function written(passages: Passage[]): Indexable {
  return { source: digestOf(passages), read: () => passages };
}

/** What Gara can cite to a user: the manual, and the bases of the calls that they can see. */
@Injectable()
export class Library {
  constructor(
    private readonly db: EntityManager,
    private readonly manual: ManualService,
    private readonly convocatorias: ConvocatoriaViews,
    private readonly files: FilesService,
    private readonly clock: Clock,
  ) {}

  async of(
    actor: Actor,
    question: string,
    openConvocatoriaId?: number,
  ): Promise<LibraryDocument[]> {
    const convocatorias = convocatoriasFor(
      question,
      await this.convocatorias.list(actor),
      await this.ownConvocatoriaIds(actor),
      openConvocatoriaId,
    );
    const documents = this.guides(actor);
    for (const { convocatoria, nearness } of convocatorias)
      documents.push(...(await this.basesOf(actor, convocatoria, nearness)));
    return documents;
  }

  private guides(actor: Actor): LibraryDocument[] {
    return this.manual.guides.map(({ id, title, roles, sections }) => ({
      kind: 'manual',
      title: `Manual: ${title}`,
      path: PATHS.guide(id),
      nearness: actsAs(actor, roles) ? 1 : OTHER_ROLES_GUIDE,
      ...written(
        shortened(
          sections.map((section) => ({
            title: section.title || title,
            body: passagesOf(section.text).join('\n'),
            keywords: section.keywords,
            anchor: section.id && `#${section.id}`,
          })),
        ),
      ),
    }));
  }

  private async basesOf(
    actor: Actor,
    { id, title }: ConvocatoriaSummaryDto,
    nearness: number,
  ): Promise<LibraryDocument[]> {
    const convocatoria = await this.convocatorias.detail(actor, id);
    const pdfs = await this.db.find(ConvocatoriaFile, {
      where: { convocatoriaId: id, kind: 'bases', file: { mediaType: 'application/pdf' } },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
    const bases = { kind: 'bases' as const, title, nearness, path: PATHS.convocatoriaBases(id) };
    return [
      {
        ...bases,
        ...written(
          withKeywords([
            ...convocatoriaFacts(
              convocatoria,
              this.clock.zone,
              await vocabularyOf(this.db, convocatoria),
            ),
            ...(await planFacts(this.db, convocatoria)),
          ]),
        ),
      },
      { ...bases, ...written(withKeywords(markdownPassages(convocatoria.bases, 'Bases'))) },
      ...pdfs.map(({ file }) => ({
        ...bases,
        title: `${title}, ${file.name}`,
        path: `/api/convocatorias/${id}/files/${file.id}`,
        source: digestOf([file.sha256, USUAL_HEADINGS]),
        read: () => this.passagesOfPdf(file),
      })),
    ];
  }

  /** With the store down or the file altered, the rest of the library still answers. */
  private async passagesOfPdf(file: StoredFile): Promise<Passage[] | undefined> {
    const bytes = await this.files.read(file).catch(() => undefined);
    return bytes && passagesInPdf(bytes);
  }

  private async ownConvocatoriaIds(actor: Actor): Promise<number[]> {
    const rows = await visibleProjects(this.db, actor)
      .andWhere(isAuthorSql(actor))
      .select('DISTINCT project.convocatoriaId', 'id')
      .getRawMany<{ id: number }>();
    return rows.map(({ id }) => id);
  }
}
