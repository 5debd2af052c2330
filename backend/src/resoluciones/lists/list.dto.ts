import { IntersectionType } from '@nestjs/swagger';
import { FileDto } from '#files/file.dto';
import { ALLOCATION_RULES, type AllocationRule } from '#model/convocatorias/convocatoria.entity';
import {
  LIST_DOCUMENTS,
  LIST_KINDS,
  type ListDocument,
  type ListKind,
  type ListRow,
  type Outcome,
  OUTCOMES,
} from '#model/resoluciones/list-content';
import { ActionDto } from '#platform/http/common.dto';
import { Flag, OneOf, Text, WebAddress } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { ExclusionReasonDto } from '#proyectos/admission/admission.dto';
import { PoolDto, UnsettledProjectDto } from '#resoluciones/ranking/ranking.dto';

export class ListKindDto {
  @OneOf('Lista', LIST_KINDS, { enumName: 'ListKind' }) kind!: ListKind;
}

export class PublishListDto extends ListKindDto {
  /** Needed to replace an earlier list of that kind. It is published. */
  @Text('Motivo', { max: 2000, optional: true, blank: true }) reason?: string;

  /** A closing text, besides its template. By default, the earlier list's. */
  @Text('Texto al pie', { max: 4000, optional: true, blank: true }) notice?: string;

  /** The digest of the preview that was reviewed. If the list would now differ, the reply is 409. */
  @Text('Huella', { max: 64, optional: true }) digest?: string;
}

export class ListRowDto implements ListRow {
  projectId!: number;
  registryNumber!: number;
  title!: string;
  projectType!: string;
  center!: string;
  centerCode!: string;
  /** Its centre's island, or else its province. Empty when it has neither. */
  island!: string;
  families!: string[];
  owner!: string;
  /** Masked. Empty when the team does not give it. */
  ownerTaxId!: string;
  @Enum('Outcome', OUTCOMES) outcome!: Outcome;
  poolId!: number | null;
  /** Within its pool. Null for a project that is not ranked. */
  position!: number | null;
  score!: number | null;
  /** The part of its score that comes from merits, if its rubric has any. */
  merits?: number;
  /** In cents, like the other amounts. */
  requested!: number;
  /** What it asked for, less the struck lines. */
  eligible!: number;
  /** The most that the committee gives it, if it has set an amount. */
  committeeAmount?: number;
  /** It is there if the award has conditions, and changes with them. Its authors read their text in its result. */
  conditionsStamp?: string;
  awarded!: number;
  /** The causes of an exclusion, the minimums missed, or how a tie was broken. */
  notes!: string[];
  /** What has happened to it since it was ranked. */
  remark!: string | null;
}

export class ListDocumentDto {
  /** The list itself, which is the default, or the committee's report on it. */
  @OneOf('Documento', LIST_DOCUMENTS, { optional: true, enumName: 'ListDocument' })
  document?: ListDocument;
}

export class DraftDocumentDto extends IntersectionType(ListKindDto, ListDocumentDto) {}

export class OriginalDto {
  /** The document as it was published, with no warning that it has since been replaced or voided. */
  @Flag('Original', { optional: true }) original?: boolean;
}

/** What is left out keeps its value, and an empty text removes it. */
export class BulletinDto {
  /** As in «BOC n.º 45, de 5 de marzo de 2027». */
  @Text('Referencia', { max: 300, optional: true, blank: true }) bulletin?: string;

  @WebAddress('Enlace')
  bulletinUrl?: string;
}

export class AttestationDto {
  signedList!: FileDto | null;
  /** Only for the staff. */
  signedActa!: FileDto | null;
  bulletin!: string;
  bulletinUrl!: string;
  /** Send it as `seen` to change any of these. */
  stamp!: string;
}

export class ListSummaryDto {
  /** Its place among the call's lists of every kind, from 1. */
  number!: number;
  @Enum('ListKind', LIST_KINDS) kind!: ListKind;
  title!: string;
  publishedAt!: Date;
  /** Why it replaces the previous list of its kind. */
  reason!: string | null;
  /** The number of the later list that stands in its place. */
  replacedBy!: number | null;
  /** Its call has been annulled, so it has no effect. */
  annulled!: boolean;
  /** Its signed copies and its bulletin's reference. */
  attestation!: AttestationDto;
}

export class ListContentDto {
  callTitle!: string;
  credit!: number;
  @Enum('AllocationRule', ALLOCATION_RULES) allocationRule!: AllocationRule;
  /** A list of admitted projects has no pools. */
  pools!: PoolDto[];
  /** The coded reasons that its exclusions name. */
  causes!: ExclusionReasonDto[];
  /** Every submitted project, once. */
  rows!: ListRowDto[];
  /** SHA-256 of all that it stores. */
  digest!: string;
}

export class ListDto extends ListSummaryDto {
  content!: ListContentDto;
  notice!: string;
  /** The appeals that it states. Empty in a list that was published with none. */
  appeals!: string;
  /** The end of the term to object or to accept, as announced. */
  termEndsAt!: Date | null;
  /** For a provisional list that corrects another: the registry numbers that it gave a new term. */
  termFor!: number[] | null;
  /** It has only the caller's own rows, because they read in a call that is still blind. */
  isExtract!: boolean;
  /** Its later end, if a holiday or an outage has moved it since. */
  termExtendedTo!: Date | null;
}

export class ListChangeDto {
  before!: ListRowDto | null;
  after!: ListRowDto;
}

export class ListPreviewDto {
  content!: ListContentDto;
  /** The rows that differ from the last comparable list. */
  changes!: ListChangeDto[];
  /** The registry numbers whose alegación was upheld, and whose row is still as in the provisional list. */
  upheldUnchanged!: number[];
  /** The end of the term that it would open. */
  termEndsAt!: Date | null;
  /** For a provisional list that corrects another: the registry numbers that would get that term. */
  termFor!: number[] | null;
  /** The earlier list of its kind, if there is one: replacing it needs a reason. */
  replaces!: number | null;
  /** The day of the committee's session that its acta would state. */
  meetingOn!: string | null;
  /** That list's closing text. */
  notice!: string;
  publish!: ActionDto;
}

export class PublicationStepDto {
  @Enum('ListKind', LIST_KINDS) kind!: ListKind;
  title!: string;
  /** The number of the last list of its kind. */
  published!: number | null;
  /** Since that list, awards have changed, or a project has lost something that it could not object to. */
  outdated!: boolean;
  publish!: ActionDto;
}

export class PublicationDto {
  /** The lists that the call can have at its stage. */
  steps!: PublicationStepDto[];
  /** The projects that hold up a list with scores. */
  unsettled!: UnsettledProjectDto[];
}
