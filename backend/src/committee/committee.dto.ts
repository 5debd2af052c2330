import { ApiProperty } from '@nestjs/swagger';
import { CommitteeMemberDto } from '#convocatorias/convocatoria-input.dto';
import { FormDto } from '#convocatorias/forms/form.dto';
import {
  type Abstention,
  type Meeting,
  MEETING_KINDS,
  type MeetingKind,
} from '#model/committee/meeting.entity';
import { ALLOCATION_RULES, type AllocationRule } from '#model/convocatorias/convocatoria.entity';
import { type Outcome, OUTCOMES } from '#model/resoluciones/list-content';
import { Objects } from '#platform/http/collection.decorators';
import { ActionDto, NamedDto, ReasonDto } from '#platform/http/common.dto';
import { CalendarDay, Cents, Flag, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LIMITS } from '#platform/limits';
import { ContentDto } from '#proyectos/content/content.dto';
import { PoolDto } from '#resoluciones/ranking/ranking.dto';

export class ProposedAwardInputDto extends ReasonDto {
  /** At most what is eligible. Zero approves the project with no funding, and null leaves it all that is eligible. */
  @Cents('Importe', { nullable: true }) amount!: number | null;

  /** Left out, they stay as they are. An empty text removes them. */
  @Text('Condiciones', { max: LIMITS.conditionsCharacters, optional: true, blank: true })
  conditions?: string;
}

export class ProposedAwardDto {
  /** In cents, like the other amounts. Null while the committee has set none. */
  amount!: number | null;
  /** Empty while the committee has decided nothing. */
  reason!: string;
  conditions!: string;
  requested!: number;
  eligible!: number;
  /** Send it as `seen` to change or remove it. */
  stamp!: string;
}

export class CommitteeMembersDto {
  @Objects('Comisión', CommitteeMemberDto, { max: 30 }) committee!: CommitteeMemberDto[];
}

export class AttendanceDto {
  @Text('Nombre', { max: 200 }) name!: string;
  @Text('Cargo', { max: 200, blank: true }) position!: string;
  @Flag('Asiste') present!: boolean;
}

export class AbstentionDto implements Abstention {
  @Text('Quién se abstiene', { max: 200 }) name!: string;
  @Text('En qué y por qué', { max: 1000 }) matter!: string;
}

export class MeetingDto implements Meeting {
  @CalendarDay('Día de la sesión') heldOn!: string;
  @Text('Lugar', { max: 200, blank: true }) place!: string;
  @Objects('Asistencia', AttendanceDto, { min: 1, max: 40 }) attendance!: AttendanceDto[];
  @Objects('Abstenciones', AbstentionDto, { max: 100 }) abstentions!: AbstentionDto[];
  @Text('Acuerdos', { max: 20_000, blank: true }) agreements!: string;
}

export class RecordedMeetingDto {
  /** Null until it is recorded. */
  meeting!: MeetingDto | null;
  /** The call's members today, who are the ones to mark as present. */
  committee!: CommitteeMemberDto[];
  /** Send it as `seen` to change it. */
  stamp!: string;
}

export class CommitteeRefDto {
  convocatoria!: NamedDto;
  /** Whether its table can be read now. */
  open!: ActionDto;
}

export class TableColumnDto {
  title!: string;
  maxPoints!: number;
  weight!: number;
}

export class TableTypeDto extends NamedDto {
  /** Its rubric's scored criteria, and then its merits. */
  columns!: TableColumnDto[];
  maxScore!: number;
}

export class TableRowDto {
  projectId!: number;
  /** «N.º 12», or its alias under blind review. */
  reference!: string;
  title!: string;
  /** Empty under blind review. */
  center!: string;
  typeId!: number;
  poolId!: number | null;
  position!: number | null;
  @Enum('Outcome', OUTCOMES) outcome!: Outcome;
  score!: number | null;
  /** One for each column of its type, or none if it has no score. */
  points!: number[];
  /** The totals of its sent readings, lowest first. */
  readings!: number[];
  /** The gap between the highest and the lowest of them. */
  spread!: number;
  /** Its first readings were far enough apart to need a third. */
  disagree!: boolean;
  comments!: number;
  /** In cents, like the other amounts. */
  requested!: number;
  eligible!: number;
  committeeAmount?: number;
  committeeReason?: string;
  conditions?: string;
  awarded!: number;
  creditLeft!: number | null;
  /** The minimums missed, how a tie was broken, or what is pending. */
  notes!: string[];
  /** It is the last of its pool that gets credit or a place, and others follow. */
  endsFunding!: boolean;
}

export class CommitteeTableDto {
  convocatoria!: NamedDto;
  @Enum('AllocationRule', ALLOCATION_RULES) allocationRule!: AllocationRule;
  resolved!: boolean;
  pools!: PoolDto[];
  types!: TableTypeDto[];
  /** Pool by pool in order of position, and then those that are not ranked. */
  rows!: TableRowDto[];
  /** How many projects are left out, because the caller has a conflict with them or has yet to send their own reading. */
  withheld!: number;
  committee!: CommitteeMemberDto[];
  /** The list that its next session decides. */
  @Enum('MeetingKind', MEETING_KINDS) meetingFor!: MeetingKind;
  /** Setting amounts. Like the next, it is absent for a member. */
  decide?: ActionDto;
  /** Changing the members, and recording the session. */
  manage?: ActionDto;
  /** The stamp of its members. Send it as `seen` to change them. */
  stamp!: string;
}

export class CriterionReadingsDto {
  title!: string;
  maxPoints!: number;
  /** One for each reading, in the order of `readings`. Null for an unscored comment. */
  @ApiProperty({ type: 'array', items: { type: 'number', nullable: true } }) scores!: (
    number | null
  )[];
  comments!: string[];
}

export class ReadingTotalDto {
  total!: number;
  counts!: boolean;
  isThird!: boolean;
}

export class CommitteeProjectDto {
  form!: FormDto;
  content!: ContentDto;
  /** Lowest first, and with no names. */
  readings!: ReadingTotalDto[];
  criteria!: CriterionReadingsDto[];
}
