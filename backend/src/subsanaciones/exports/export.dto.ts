import { ExportOf } from '#platform/tables/export-options.dto';
import { SubsanacionQueryDto } from '#subsanaciones/subsanacion.dto';

export class SubsanacionExportDto extends ExportOf(SubsanacionQueryDto) {}
