import { ApiProperty } from '@nestjs/swagger';
import { ConvocatoriaRefDto } from '#convocatorias/convocatoria.dto';
import { FormDto } from '#convocatorias/forms/form.dto';
import { FileDto } from '#files/file.dto';
import { VERSION_CAUSES, type VersionCause } from '#model/proyectos/project-version.entity';
import { PROJECT_STATUSES, type ProjectStatus } from '#model/proyectos/project.lifecycle';
import { FORM_CHANGE_KINDS, type FormChange } from '#model/proyectos/working-copy.entity';
import { SUBSANACION_KINDS, type SubsanacionKind } from '#model/subsanaciones/subsanacion-kinds';
import {
  SUBSANACION_STATUSES,
  type SubsanacionStatus,
} from '#model/subsanaciones/subsanacion.lifecycle';
import { ActionDto, NamedDto } from '#platform/http/common.dto';
import { Flag, Id, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ExclusionDto } from './admission/admission.dto.js';
import { ContentDto, ProblemDto, TargetDto } from './content/content.dto.js';

export class CreateProjectDto {
  @Id('Modalidad')
  projectTypeId!: number;

  @Text('Título', { max: 200, optional: true, blank: true })
  title?: string;

  /** One of the caller's projects, whose content is the starting point. */
  @Id('Proyecto de partida', { optional: true }) copyFromId?: number;

  /** For staff: the presentador on whose behalf it is filed. */
  @Id('Persona responsable', { optional: true }) ownerId?: number;
}

export class WithdrawProjectDto {
  @Text('Motivo', { max: 2000, optional: true, blank: true }) reason?: string;
}

export class OpenSubsanacionDto {
  id!: number;
  @Enum('SubsanacionStatus', SUBSANACION_STATUSES)
  status!: SubsanacionStatus;
  @Enum('SubsanacionKind', SUBSANACION_KINDS) kind!: SubsanacionKind;
}

export class ProjectActionsDto {
  edit?: ActionDto;
  submit?: ActionDto;
  withdraw?: ActionDto;
  share?: ActionDto;
  transfer?: ActionDto;
  delete?: ActionDto;
  admit?: ActionDto;
  exclude?: ActionDto;
  readmit?: ActionDto;
  requestSubsanacion?: ActionDto;
  /** While a subsanación is open: noting items for the round after it. */
  noteForNextRound?: ActionDto;
  assign?: ActionDto;
}

export class OwnProjectDto {
  id!: number;
  title!: string;
}

export class ProjectRefDto extends OwnProjectDto {
  /** Null for a draft, and for a blind reader. */
  registryNumber!: number | null;
  /** In a call with blind review, what its readers know it by. */
  alias!: string | null;
}

export class ProjectSummaryDto extends ProjectRefDto {
  @Enum('ProjectStatus', PROJECT_STATUSES)
  status!: ProjectStatus;
  convocatoria!: ConvocatoriaRefDto;
  projectType!: NamedDto;
  /** For a blind reader, a placeholder with the id 0. */
  owner!: NamedDto;
  /** It is still under way, and its owner has deleted their account. */
  needsOwner!: boolean;
  center!: NamedDto | null;
  /** In cents. Null for a draft. */
  requestedAmount!: number | null;
  /** How much of what is required it has, from 0 to 100. */
  progress!: number;
  submittedAt!: Date | null;
  openSubsanacion!: OpenSubsanacionDto | null;
  /** It competes, and an endorsement that it needs is missing or refused. */
  lacksEndorsements!: boolean;
  /** To send as `seen` with a decision on it. */
  stamp!: string;
  actions!: ProjectActionsDto;
}

export class ProjectPageDto {
  items!: ProjectSummaryDto[];
  total!: number;
}

export class SubmittedVersionDto {
  number!: number;
  submittedAt!: Date;
  /** SHA-256 of the content and of its files' digests. */
  digest!: string;
  content!: ContentDto;
}

export class VersionSummaryDto {
  number!: number;
  @Enum('VersionCause', VERSION_CAUSES) cause!: VersionCause;
  submittedAt!: Date;
  /** In cents. */
  requestedAmount!: number;
  inForce!: boolean;
  /** The caller can download its receipt. */
  hasReceipt!: boolean;
  /** The number of the version that was in force when it was sent. Null for the first. */
  comparedWith!: number | null;
  /** The parts that differ from that version. */
  changed!: string[];
}

export class FormChangeDto implements FormChange {
  @Enum('FormChangeKind', FORM_CHANGE_KINDS) kind!: FormChange['kind'];
  label!: string;
  /** What was written there and has no place in the new form. */
  formerText?: string;
}

export class WorkingCopyDto {
  content!: ContentDto;
  /** How the form has changed under it. */
  formChanges!: FormChangeDto[];
  /** To send as `seen` when dismissing them. */
  formChangesStamp!: string;
  /** To send as `seen` when deleting the draft or discarding its changes. */
  stamp!: string;
  savedAt!: Date;
  /** It differs from the version in force. */
  hasUnsentChanges!: boolean;
}

export class AddedDocumentDto {
  title!: string;
  file!: FileDto;
  /** Blind readers get it. */
  shown!: boolean;
}

export class ShowToReadersDto {
  @Flag('Visible') shown!: boolean;
}

export class ProjectDto extends ProjectSummaryDto {
  /** The working copy's version, to send with a save. Null for anyone but its authors. */
  @ApiProperty({ type: 'integer', nullable: true })
  version!: number | null;
  /** Null for someone else's draft. */
  form!: FormDto | null;
  /** The version in force: the one that is listed, scored and funded. */
  submitted!: SubmittedVersionDto | null;
  /** Only for its authors. */
  workingCopy!: WorkingCopyDto | null;
  /** What blocks sending the working copy, or the answer to the open subsanación. */
  problems!: ProblemDto[];
  /** What a subsanación can ask for. */
  correctableTargets!: TargetDto[];
  /** It has been asked for endorsements, and the caller can see them. */
  hasEndorsements!: boolean;
  /** Its rubric has merits, and the caller can see them. */
  hasMerits!: boolean;
  /** The caller owns it, co-authors it, is in its team or heads one of its centres. */
  participates!: boolean;
  /** The caller can read its result and its final report, once there are any. */
  seesOutcome!: boolean;

  /** It has accepted an award at some time, and the caller may read its `execution`. */
  hasExecution!: boolean;
  /** The caller can read and write its `messages`. */
  hasThread!: boolean;
  /** It has or can have a card in the bank, and the caller may read it. */
  hasCard!: boolean;
  exclusion!: ExclusionDto | null;
  /** Under blind review, for staff with no stake in it: the documents that subsanaciones added. */
  addedDocuments!: AddedDocumentDto[];
}
