import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { publishedQuestions } from '#conversations/questions/question-views';
import { ConvocatoriaFile } from '#model/convocatorias/convocatoria-file.entity';
import { Convocatoria } from '#model/convocatorias/convocatoria.entity';
import { type ConvocatoriaStatus, statusAt } from '#model/convocatorias/convocatoria.lifecycle';
import { publicConvocatorias } from '#model/convocatorias/convocatoria.scope';
import { StoredFile } from '#model/files/stored-file.entity';
import { Clock } from '#platform/clock/clock';
import { found } from '#platform/http/api-error';
import { SearchQueryDto } from '#platform/http/common.dto';
import { publicListsOf, publicRowsOf } from './public-lists.js';
import { publicTypesOf } from './public-types.js';
import {
  PublicConvocatoriaDto,
  PublicConvocatoriaSummaryDto,
  PublicListDto,
} from './public.dto.js';

const FIRST: readonly ConvocatoriaStatus[] = ['en_curso', 'programada'];

@Injectable()
export class PublicConvocatorias {
  constructor(
    private readonly db: EntityManager,
    private readonly clock: Clock,
  ) {}

  /** Those that are open come first, the nearest to close at the top; then those to come; then the rest, newest first. */
  async all(): Promise<PublicConvocatoriaSummaryDto[]> {
    const convocatorias = await publicConvocatorias(this.db)
      .select(
        ['id', 'title', 'stage', 'opensAt', 'closesAt', 'plannedCloseOn', 'credit'].map(
          (column) => `convocatoria.${column}`,
        ),
      )
      .orderBy('convocatoria.closesAt')
      .addOrderBy('convocatoria.id')
      .getMany();
    const summaries = convocatorias.map((convocatoria) => this.summaryOf(convocatoria));
    return [
      ...FIRST.flatMap((wanted) => summaries.filter(({ status }) => status === wanted)),
      ...summaries.filter(({ status }) => !FIRST.includes(status)).reverse(),
    ];
  }

  async one(id: number): Promise<PublicConvocatoriaDto> {
    const convocatoria = await this.stored(id);
    const { bases, executionStartsOn, executionEndsOn, justificationDueOn } = convocatoria;
    return {
      ...this.summaryOf(convocatoria),
      ...{ bases, executionStartsOn, executionEndsOn, justificationDueOn },
      privacyNotice: convocatoria.privacyNotice,
      files: (await this.filesOf(id)).map(({ id: fileId, name, size }) => ({
        name,
        size,
        url: `/api/public/convocatorias/${id}/files/${fileId}`,
      })),
      projectTypes: await publicTypesOf(this.db, id),
      questions: await publishedQuestions(this.db, id),
      lists: (await publicListsOf(this.db, convocatoria)).map(({ summary }) => summary),
    };
  }

  async list(id: number, number: number, filters: SearchQueryDto): Promise<PublicListDto> {
    const lists = await publicListsOf(this.db, await this.stored(id));
    const { listId, summary } = found(
      lists.find((one) => one.summary.number === number),
      'la lista',
    );
    return { ...summary, ...(await publicRowsOf(this.db, listId, filters)) };
  }

  async file(id: number, fileId: number): Promise<StoredFile> {
    await this.stored(id);
    return found(
      (await this.filesOf(id)).find((file) => file.id === fileId),
      'el archivo',
    );
  }

  async stored(id: number): Promise<Convocatoria> {
    return found(await publicConvocatorias(this.db).andWhere({ id }).getOne(), 'la convocatoria');
  }

  private async filesOf(convocatoriaId: number): Promise<StoredFile[]> {
    const files = await this.db.find(ConvocatoriaFile, {
      where: { convocatoriaId, kind: 'bases' },
      relations: { file: true },
      order: { fileId: 'ASC' },
    });
    return files.map(({ file }) => file);
  }

  private summaryOf(convocatoria: Convocatoria): PublicConvocatoriaSummaryDto {
    const { id, title, credit } = convocatoria;
    const [opensAt, closesAt] = [convocatoria.opensAt, convocatoria.closesAt] as [Date, Date];
    return {
      ...{ id, title, credit, closesAt },
      status: statusAt(convocatoria, this.clock.now()),
      opensOn: this.clock.dayOf(opensAt),
      closesOn: this.clock.dayOf(closesAt),
    };
  }
}
