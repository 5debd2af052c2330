import { IntersectionType } from '@nestjs/swagger';
import { DeadlineDto } from '#deadlines/deadline.dto';
import { FileDto } from '#files/file.dto';
import {
  ENDORSEMENT_KINDS,
  ENDORSEMENT_STATUSES,
  type EndorsementKind,
  type EndorsementStatus,
} from '#model/endorsements/endorsement.lifecycle';
import { ActionDto, SearchQueryDto } from '#platform/http/common.dto';
import { Flag, OneOf, QueryId, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ExportOf } from '#platform/tables/export-options.dto';
import { BlockDto } from '#proyectos/content/content.dto';
import { ProjectRefDto } from '#proyectos/project.dto';

export class AnswerEndorsementDto {
  @Flag('Respuesta') granted!: boolean;
  /** Required to refuse. The project's authors and staff read it. */
  @Text('Motivo', { max: 2000, optional: true, blank: true }) reason?: string;
}

export class RecordEndorsementDto extends AnswerEndorsementDto {
  /** Who signs the document. */
  @Text('Quién firma', { max: 200 }) signedBy!: string;
}

export class EndorsementTokenDto {
  @Text('Enlace', { max: 200 }) token!: string;
}

export class LinkAnswerDto extends IntersectionType(EndorsementTokenDto, AnswerEndorsementDto) {
  /** Required for a centre or a company. */
  @Text('Nombre y cargo', { max: 200, optional: true, blank: true }) signedBy?: string;
}

export class EndorsementQueryDto extends SearchQueryDto {
  @QueryId('Convocatoria') convocatoriaId?: number;
  @OneOf('Estado', ENDORSEMENT_STATUSES, { optional: true, enumName: 'EndorsementStatus' })
  status?: EndorsementStatus;
}

export class EndorsementExportDto extends ExportOf(EndorsementQueryDto) {}

export class EndorsementActionsDto {
  remind?: ActionDto;
  record?: ActionDto;
  attach?: ActionDto;
  dispense?: ActionDto;
  reopen?: ActionDto;
}

export class EndorsementAnswerDto {
  at!: Date;
  /** In Spanish: how it was given. It is null for a dispensation. */
  channel!: string | null;
  signedBy!: string | null;
  reason!: string | null;
  /** It came after the term had ended. */
  late!: boolean;
  /** The number and the digest of the version that it was given to. */
  version!: number;
  digest!: string;
  /** The signed document from which staff recorded it. */
  file!: FileDto | null;
}

/** It never holds a link. */
export class EndorsementDto {
  id!: number;
  @Enum('EndorsementKind', ENDORSEMENT_KINDS) kind!: EndorsementKind;
  @Enum('EndorsementStatus', ENDORSEMENT_STATUSES) status!: EndorsementStatus;
  project!: ProjectRefDto;
  /** The centre, the company or the member. */
  name!: string;
  /** In Spanish: its place in the project. */
  role!: string;
  /** What an item of a subsanación calls it. */
  target!: string;
  /** The address that the applicant gave, or for staff a centre's official one. */
  email!: string | null;
  askedAt!: Date;
  /** While it is awaited: its term, and in Spanish how it has been asked. */
  term!: DeadlineDto | null;
  reach!: string | null;
  answer!: EndorsementAnswerDto | null;
  /** To send as `seen` with a decision on it. */
  stamp!: string;
  actions!: EndorsementActionsDto;
}

export class EndorsementPageDto {
  items!: EndorsementDto[];
  total!: number;
}

export class BriefPersonDto {
  name!: string;
  role!: string;
  /** Granted each week, if the project is funded. */
  teachingHours!: number;
  otherHours!: number;
}

export class BriefLineDto {
  section!: string;
  concept!: string;
  /** In cents. */
  amount!: number;
}

/** A submitted project as one of its parties reads it. It has nobody's address or NIF, and no file. */
export class ProjectBriefDto {
  title!: string;
  convocatoria!: string;
  projectType!: string;
  owner!: string;
  leadCenter!: string;
  partners!: string[];
  /** In cents. */
  requestedAmount!: number;
  /** The party's own people and expenses. */
  people!: BriefPersonDto[];
  budget!: BriefLineDto[];
  /** The answers to the form's questions. */
  blocks!: BlockDto[];
  version!: number;
  digest!: string;
}

/** What a centre, a company or a member is asked. */
export class EndorsementRequestDto {
  @Enum('EndorsementKind', ENDORSEMENT_KINDS) kind!: EndorsementKind;
  @Enum('EndorsementStatus', ENDORSEMENT_STATUSES) status!: EndorsementStatus;
  /** In Spanish, as in «Visto bueno de CIFP Los Alisios». */
  label!: string;
  role!: string;
  /** In Spanish: what saying yes declares. */
  statement!: string;
  /** In Spanish: the change that it asks about, if the project is already under way. */
  change!: string | null;
  term!: DeadlineDto | null;
  project!: ProjectBriefDto;
  answer!: EndorsementAnswerDto | null;
  /** Absent once it has its answer. */
  respond?: ActionDto;
  /** To send as `seen` with the answer. */
  stamp!: string;
}
