import { PROJECT_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { sortValues } from '#platform/database/queries';
import { SearchQueryDto } from '#platform/http/common.dto';
import { Flag, OneOf, QueryId, Text } from '#platform/http/input.decorators';
import { ExportOf } from '#platform/tables/export-options.dto';

export const PROJECT_SORTS = {
  title: 'project.title',
  status: 'project.status',
  registryNumber: 'project.registryNumber',
  requestedAmount: 'project.requestedAmount',
  submittedAt: 'project.submittedAt',
  createdAt: 'project.createdAt',
};

export class ProjectQueryDto extends SearchQueryDto {
  @OneOf('Estado', PROJECT_STATUSES, { optional: true, enumName: 'ProjectStatus' })
  status?: ProjectStatus;

  @QueryId('Convocatoria') convocatoriaId?: number;

  @QueryId('Modalidad') projectTypeId?: number;

  /** The lead centre of the version in force. */
  @QueryId('Centro') centerId?: number;

  @QueryId('Familia profesional') familyId?: number;

  /** Whether it has an open subsanación. */
  @Flag('En subsanación', { optional: true }) inSubsanacion?: boolean;

  /** It applies only for staff. */
  @Flag('Falta un visto bueno', { optional: true }) lacksEndorsements?: boolean;

  /** Only those that the caller writes. */
  @Flag('Propios', { optional: true }) own?: boolean;

  @OneOf('Orden', sortValues(Object.keys(PROJECT_SORTS)), { optional: true }) sort?: string;
}

export class ProjectExportDto extends ExportOf(ProjectQueryDto) {
  /** Only these projects: their ids, separated by commas. */
  @Text('Proyectos', {
    max: 2000,
    optional: true,
    pattern: { test: /^\d{1,9}(,\d{1,9})*$/, complaint: 'debe ser una lista de identificadores' },
  })
  ids?: string;
}
