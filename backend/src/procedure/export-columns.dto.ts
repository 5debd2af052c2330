import { OneOf, QueryId } from '#platform/http/input.decorators';
import { EXPORTS } from './steps.js';

export class ColumnsQueryDto {
  @OneOf('Lista', [...EXPORTS.keys()], { enumName: 'ExportedList' }) list!: string;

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
