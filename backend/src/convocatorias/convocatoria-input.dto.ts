import {
  CONVOCATORIA_FILE_KINDS,
  type ConvocatoriaFileKind,
} from '#model/convocatorias/convocatoria-file.entity';
import {
  ALLOCATION_RULES,
  type AllocationRule,
  type CommitteeMember,
  TERM_STARTS,
  type TermStart,
  THIRD_READING_RULES,
  type ThirdReadingRule,
} from '#model/convocatorias/convocatoria.entity';
import { Objects } from '#platform/http/collection.decorators';
import { ReasonDto } from '#platform/http/common.dto';
import {
  CalendarDay,
  Cents,
  Flag,
  Id,
  Integer,
  OneOf,
  QueryId,
  Text,
} from '#platform/http/input.decorators';
import { FormDto } from './forms/form.dto.js';

const OPTIONAL_LIMIT = { max: 1000, nullable: true };

export class CommitteeMemberDto implements CommitteeMember {
  @Text('Nombre', { max: 200 }) name!: string;

  @Text('Cargo', { max: 200, blank: true }) position!: string;

  /** The account with which they read the call from its close. Left out, a member of the same name keeps theirs. */
  @Id('Cuenta', { optional: true, nullable: true }) userId?: number | null;
}

/** What a call is set up with, and what everyone then reads, besides its title, term and credit. */
export class ConvocatoriaTermsDto {
  /** Rich text, which is Markdown. */
  @Text('Bases', { max: 100_000, blank: true }) bases!: string;

  /** Rich text, shown before submitting. Left out, it keeps its value, which starts empty. */
  @Text('Protección de datos', { max: 10_000, blank: true, optional: true }) privacyNotice?: string;

  @OneOf('Regla de reparto', ALLOCATION_RULES, { enumName: 'AllocationRule' })
  allocationRule!: AllocationRule;

  @Integer('Evaluadores por proyecto', { max: 5 }) evaluatorsPerProject!: number;

  /** Which readings count once there is a third. */
  @OneOf('Regla de la tercera lectura', THIRD_READING_RULES, { enumName: 'ThirdReadingRule' })
  thirdReadingRule: ThirdReadingRule = 'todas';

  @Flag('Revisión ciega') blindReview: boolean = false;

  /** Once it is published, anybody can read it under /publico. Left out, it keeps its value, which starts as false. */
  @Flag('Convocatoria pública', { optional: true }) isPublic?: boolean;

  /** Its funded projects can have a card in the bank. Left out, it keeps its value, which starts as false. */
  @Flag('Banco de proyectos', { optional: true }) hasBank?: boolean;

  /** The term of a subsanación, in working days. */
  @Integer('Plazo de subsanación', { max: 60 }) subsanacionDays!: number;

  /** Whether that term can be extended once, by up to half. */
  @Flag('Subsanación ampliable') subsanacionExtendable: boolean = false;

  /** The term to object to a provisional list, in working days. Zero gives none. */
  @Integer('Plazo de alegaciones', { min: 0, max: 60 }) alegacionDays: number = 10;

  /** The term to accept an award, in working days. */
  @Integer('Plazo de aceptación', { max: 60 }) acceptanceDays: number = 10;

  /** Whether the term of a notice to one project runs from its issue, which is the default, or from its first opening. */
  @OneOf('Inicio de los plazos', TERM_STARTS, { optional: true, enumName: 'TermStart' })
  termsFrom?: TermStart;

  /** How many projects one owner may have submitted. */
  @Integer('Proyectos por persona', OPTIONAL_LIMIT) maxPerPresentador: number | null = null;

  @Integer('Proyectos por centro', OPTIONAL_LIMIT) maxPerCenter: number | null = null;

  @Objects('Comisión', CommitteeMemberDto, { max: 30 }) committee: CommitteeMemberDto[] = [];

  @CalendarDay('Fin de la evaluación', { nullable: true }) evaluationsDueOn: string | null = null;

  @CalendarDay('Inicio de la ejecución', { nullable: true }) executionStartsOn: string | null =
    null;

  @CalendarDay('Fin de la ejecución', { nullable: true }) executionEndsOn: string | null = null;

  @CalendarDay('Fin de la justificación', { nullable: true }) justificationDueOn: string | null =
    null;
}

export class ConvocatoriaInputDto extends ConvocatoriaTermsDto {
  @Text('Título', { max: 200 }) title!: string;

  @CalendarDay('Primer día', { nullable: true }) opensOn!: string | null;

  /** It ends at 23:59:59 in the portal's zone. */
  @CalendarDay('Último día', { nullable: true }) closesOn!: string | null;

  @Id('Calendario') calendarId!: number;

  @Cents('Crédito') credit!: number;
}

export class ProjectTypeInputDto extends FormDto {
  @Text('Nombre de la modalidad', { max: 200 }) name!: string;

  @Text('Descripción', { max: 2000, blank: true }) description!: string;

  /** A rubric of the library, which the call then copies, or one of the call's own. */
  @Id('Rúbrica', { nullable: true }) rubricId!: number | null;

  @Integer('Máximo de ayudas', { max: 100_000, nullable: true }) maxAwards: number | null = null;

  /** The part of the credit that only this type's projects compete for. */
  @Cents('Crédito propio', { min: 1, nullable: true }) creditShare: number | null = null;
}

export class PublicityDto {
  @Flag('Convocatoria pública') isPublic!: boolean;

  @Flag('Banco de proyectos') hasBank!: boolean;
}

export class ExtendCallDto extends ReasonDto {
  @CalendarDay('Nuevo último día') closesOn!: string;
}

export class LateApplicantDto extends ReasonDto {
  @Id('Persona') userId!: number;

  @CalendarDay('Día') day!: string;

  /** `HH:mm` in the portal's zone. That whole minute is still in time. */
  @Text('Hora', {
    max: 5,
    pattern: { test: /^([01]?\d|2[0-3]):[0-5]\d$/, complaint: 'debe ser una hora como 14:00' },
  })
  time!: string;
}

export class ConvocatoriaFileQueryDto {
  @OneOf('Clase de archivo', CONVOCATORIA_FILE_KINDS, { enumName: 'CallFileKind' })
  kind!: ConvocatoriaFileKind;
}

export class OpenConvocatoriasQueryDto {
  /** For staff: the presentador on whose behalf they would file. */
  @QueryId('Persona responsable') ownerId?: number;
}
