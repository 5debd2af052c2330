import { NamedDto } from '#platform/http/common.dto';
import { MeasureDto } from '#reports/figures/report.dto';

export class FigureDto extends MeasureDto {
  value!: number;
}

export class SetUpStepDto {
  title!: string;
  hint!: string;
  done!: boolean;
  /** The page where it is done. Null until an earlier step is. */
  path!: string | null;
  button!: string;
}

export class RecentListDto {
  convocatoria!: NamedDto;
  number!: number;
  title!: string;
  publishedAt!: Date;
}

export class OverviewDto {
  /** For an administrador, until the first call is published. */
  setUp!: SetUpStepDto[];
  /** The figures of the role in use. */
  figures!: FigureDto[];
  /** The last list of each of the calls that have published most recently. */
  lists!: RecentListDto[];
}
