import { ApiProperty } from '@nestjs/swagger';
import { PublishedQuestionDto } from '#conversations/questions/question.dto';
import {
  CONVOCATORIA_STATUSES,
  type ConvocatoriaStatus,
} from '#model/convocatorias/convocatoria.lifecycle';
import {
  LIST_KINDS,
  type ListKind,
  type Outcome,
  OUTCOMES,
} from '#model/resoluciones/list-content';
import { NamedDto, SearchQueryDto } from '#platform/http/common.dto';
import { QueryId, QueryInteger, Text } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { LICENCE_KEYS, type LicenceKey } from '#platform/text/licences';

// All that is ever public. Each field is copied by name, so nothing that an entity gains appears here.

export class PublicConvocatoriaSummaryDto {
  id!: number;
  title!: string;
  @Enum('ConvocatoriaStatus', CONVOCATORIA_STATUSES) status!: ConvocatoriaStatus;
  @ApiProperty({ format: 'date' }) opensOn!: string;
  @ApiProperty({ format: 'date' }) closesOn!: string;
  /** The last instant that is still in time. */
  closesAt!: Date;
  /** In cents. */
  credit!: number;
}

export class PublicConvocatoriaPageDto {
  items!: PublicConvocatoriaSummaryDto[];
  total!: number;
}

export class PublicFileDto {
  name!: string;
  /** In bytes. */
  size!: number;
  /** A path in the portal. */
  url!: string;
}

export class PublicCriterionDto {
  title!: string;
  description!: string;
  /** With its weight applied. */
  maxPoints!: number;
  minimum!: number | null;
}

export class PublicRubricDto {
  maxTotal!: number;
  minimum!: number | null;
  /** The scored criteria, and then the merits. */
  criteria!: PublicCriterionDto[];
}

export class PublicProjectTypeDto {
  name!: string;
  description!: string;
  /** In Spanish: who can apply, and for how much. */
  rules!: string[];
  /** The titles of the documents to attach. */
  attachments!: string[];
  rubric!: PublicRubricDto | null;
}

export class PublicListSummaryDto {
  number!: number;
  @Enum('ListKind', LIST_KINDS) kind!: ListKind;
  title!: string;
  publishedAt!: Date;
  /** In Spanish: why it no longer stands. */
  caveat!: string | null;
  bulletin!: string;
  bulletinUrl!: string;
}

export class PublicConvocatoriaDto extends PublicConvocatoriaSummaryDto {
  /** Markdown. */
  bases!: string;
  /** Markdown. */
  privacyNotice!: string;
  files!: PublicFileDto[];
  executionStartsOn!: string | null;
  executionEndsOn!: string | null;
  justificationDueOn!: string | null;
  projectTypes!: PublicProjectTypeDto[];
  questions!: PublishedQuestionDto[];
  /** Newest first. A blind call has none until it is resolved. */
  lists!: PublicListSummaryDto[];
}

export class PublicListRowDto {
  registryNumber!: number;
  title!: string;
  projectType!: string;
  center!: string;
  @Enum('Outcome', OUTCOMES) outcome!: Outcome;
  /** In cents. */
  awarded!: number;
  /** It is there if the project asked for money and is approved with none. */
  unfunded?: boolean;
}

export class PublicListDto extends PublicListSummaryDto {
  items!: PublicListRowDto[];
  total!: number;
}

export class BankQueryDto extends SearchQueryDto {
  @QueryId('Familia profesional') familyId?: number;

  /** The lead centre's island or, if it has none, its province. */
  @Text('Territorio', { max: 200, optional: true }) territory?: string;

  @QueryId('Centro') centerId?: number;

  /** The year in which its call closed. */
  @QueryInteger('Año', { max: 9999 }) year?: number;
}

export class PublicPictureDto {
  description!: string;
  url!: string;
  thumbnailUrl!: string;
}

export class PublicCardDto {
  /** Its project's. */
  id!: number;
  title!: string;
  center!: NamedDto;
  territory!: string;
  families!: NamedDto[];
  year!: number;
  /** Null unless the call is public too. */
  convocatoria!: NamedDto | null;
  /** This and the results are Markdown. */
  summary!: string;
  results!: string;
  link!: string;
  @Enum('LicenceKey', LICENCE_KEYS) licence!: LicenceKey;
  pictures!: PublicPictureDto[];
  materials!: PublicFileDto[];
  /** Its owner still has an account, so teachers can write to them. */
  takesMessages!: boolean;
  publishedAt!: Date;
}

export class PublicCardPageDto {
  items!: PublicCardDto[];
  total!: number;
}
