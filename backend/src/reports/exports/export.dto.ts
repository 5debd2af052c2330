import { IntersectionType, OmitType } from '@nestjs/swagger';
import { SeatsQueryDto } from '#evaluations/assignment/assignment.dto';
import { EvaluationQueryDto } from '#evaluations/evaluation.dto';
import { MailQueryDto } from '#notifications/mail/mail.dto';
import { SearchQueryDto } from '#platform/http/common.dto';
import { OneOf, QueryId } from '#platform/http/input.decorators';
import { ExportOptionsDto } from '#platform/tables/export-options.dto';
import { AuditQueryDto } from '#rbac/rbac.dto';
import { RankingQueryDto } from '#resoluciones/ranking/ranking.dto';
import { SubsanacionQueryDto } from '#subsanaciones/subsanacion.dto';
import { UserQueryDto } from '#users/user.dto';
import { EXPORTED_LISTS, type ExportedList } from './exported-lists.js';

const PAGING = ['page', 'pageSize'] as const;

export class SearchExportDto extends IntersectionType(
  OmitType(SearchQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class UserExportDto extends IntersectionType(
  OmitType(UserQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class AuditExportDto extends IntersectionType(
  OmitType(AuditQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class MailExportDto extends IntersectionType(
  OmitType(MailQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class SubsanacionExportDto extends IntersectionType(
  OmitType(SubsanacionQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class EvaluationExportDto extends IntersectionType(
  OmitType(EvaluationQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class SeatsExportDto extends IntersectionType(
  OmitType(SeatsQueryDto, PAGING),
  ExportOptionsDto,
) {}

export class RankingExportDto extends IntersectionType(RankingQueryDto, ExportOptionsDto) {}

export class ColumnsQueryDto {
  @OneOf('Lista', EXPORTED_LISTS, { enumName: 'ExportedList' }) list!: ExportedList;

  /** With it, `proyectos` also offers the answers to that call's forms. */
  @QueryId('Convocatoria') convocatoriaId?: number;

  @QueryId('Modalidad') projectTypeId?: number;
}

export class ExportColumnDto {
  key!: string;
  header!: string;
}

export class ColumnGroupDto {
  /** Null for the columns that an export has by default. */
  key!: string | null;
  title!: string;
  hint!: string | null;
  columns!: ExportColumnDto[];
}
