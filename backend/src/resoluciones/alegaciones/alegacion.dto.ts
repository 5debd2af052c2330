import { DeadlineDto } from '#deadlines/deadline.dto';
import { FilingDto } from '#filings/filing.dto';
import { ALEGACION_STATUSES, type AlegacionStatus } from '#model/resoluciones/alegacion.lifecycle';
import { ActionDto } from '#platform/http/common.dto';
import { Flag, OneOf, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ProjectRefDto } from '#proyectos/project.dto';

export const ALEGACION_EFFECTS = [
  'readmitir',
  'reabrir',
  'revisar_meritos',
  'revisar_todo',
] as const;
export type AlegacionEffect = (typeof ALEGACION_EFFECTS)[number];

export class AnswerAlegacionDto {
  @Flag('Decisión') upheld!: boolean;

  /** Its owner reads it, and the committee's report quotes it. */
  @Text('Respuesta', { max: 10_000 }) answer!: string;

  /** For an upheld one: readmit the project, or reopen its sent evaluations, its merits or both. */
  @OneOf('Efecto', ALEGACION_EFFECTS, { optional: true, enumName: 'AlegacionEffect' })
  effect?: AlegacionEffect;

  /** Needed to reopen. The evaluators read this, and neither the alegación nor its answer. */
  @Text('Qué deben revisar', { max: 2000, optional: true, blank: true }) evaluatorNote?: string;
}

export class AlegacionActionsDto {
  /** Writing its draft, which a co-author can too. */
  write?: ActionDto;
  send?: ActionDto;
  waive?: ActionDto;
  answer?: ActionDto;
}

export class AlegacionDto {
  id!: number;
  project!: ProjectRefDto;
  @Enum('AlegacionStatus', ALEGACION_STATUSES) status!: AlegacionStatus;
  /** While it has been neither sent nor waived. */
  term!: DeadlineDto | null;
  sentAt!: Date | null;
  answer!: string | null;
  answeredAt!: Date | null;
  actions!: AlegacionActionsDto;
  /** The stamp of the list that it objects to. Send it as `seen` to waive it. */
  stamp!: string;
}

export class AlegacionDetailDto extends AlegacionDto {
  filing!: FilingDto | null;
  /** What upholding it can bring about. */
  @Enum('AlegacionEffect', ALEGACION_EFFECTS, true) effects!: AlegacionEffect[];
}

export class CallAlegacionesDto {
  /** Those that were sent, the unanswered first. */
  items!: AlegacionDto[];
  /** How many owners have waived theirs, and how many have done nothing. */
  waived!: number;
  silent!: number;
  /** The last of the silent owners' terms. */
  term!: DeadlineDto | null;
}
