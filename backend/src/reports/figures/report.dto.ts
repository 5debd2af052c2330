import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { NamedDto } from '#platform/http/common.dto';
import { OneOf, QueryId, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { TableFormatDto } from '#platform/tables/export-options.dto';

export const UNITS = ['count', 'cents', 'percent', 'days'] as const;
export type Unit = (typeof UNITS)[number];

export const CHART_KEYS = [
  'funnel',
  'stages',
  'types',
  'families',
  'islands',
  'centers',
  'scores',
  'subsanaciones',
  'calls',
  'payments',
  'indicators',
] as const;
export type ChartKey = (typeof CHART_KEYS)[number];

/** Types, families and islands go by name, which is what two calls have in common. */
export class ReportQueryDto {
  /** Without it, every call counts. */
  @QueryId('Convocatoria') convocatoriaId?: number;

  /** By default, the call that closed before it. */
  @QueryId('Comparar con') compareWithId?: number;

  @Text('Modalidad', { max: 200, optional: true }) projectType?: string;
  @Text('Familia profesional', { max: 200, optional: true }) family?: string;
  @Text('Isla', { max: 200, optional: true }) island?: string;
}

export class ChartExportDto extends IntersectionType(ReportQueryDto, TableFormatDto) {
  /** By default, `funnel`. */
  @OneOf('Gráfico', CHART_KEYS, { optional: true, enumName: 'ChartKey' }) chart?: ChartKey;
}

export class MeasureDto {
  key!: string;
  label!: string;
  @Enum('Unit', UNITS) unit!: Unit;
}

export class ChartRowDto {
  label!: string;
  /** The page that lists its projects, where there is one. */
  path?: string;
  /** By the key of each measure. */
  @ApiProperty({ type: Object, additionalProperties: { type: 'number', nullable: true } })
  values!: Record<string, number | null>;
}

export class ChartDto {
  @Enum('ChartKey', CHART_KEYS) key!: ChartKey;
  title!: string;
  /** In Spanish: what is counted, and how. */
  method!: string;
  /** What each row is. */
  subject!: string;
  measures!: MeasureDto[];
  /** The keys of the measures to draw. The table has them all. */
  drawn!: string[];
  rows!: ChartRowDto[];
}

export class TotalDto extends MeasureDto {
  value!: number | null;
  /** The value in the call that it is compared with. */
  previous!: number | null;
}

export class ReportChoicesDto {
  /** Newest first. */
  calls!: NamedDto[];
  projectTypes!: string[];
  families!: string[];
  islands!: string[];
}

export class ReportDto {
  /** It is drawn from the published lists alone. */
  publishedOnly!: boolean;
  /** Some of its awards are still a provisional list's proposal. */
  includesProposals!: boolean;
  /** The caller competes in one of its calls, and so gets only that call's published scores. */
  withholdsScores!: boolean;
  comparedWith!: NamedDto | null;
  totals!: TotalDto[];
  charts!: ChartDto[];
  choices!: ReportChoicesDto;
}
