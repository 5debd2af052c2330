import { SeatsQueryDto } from '#evaluations/assignment/assignment.dto';
import { EvaluationQueryDto } from '#evaluations/evaluation.dto';
import { ExportOf } from '#platform/tables/export-options.dto';

export class EvaluationExportDto extends ExportOf(EvaluationQueryDto) {}

export class SeatsExportDto extends ExportOf(SeatsQueryDto) {}
