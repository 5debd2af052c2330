import { ApiProperty } from '@nestjs/swagger';
import { FileDto } from '#files/file.dto';
import type { Answers, Documents } from '#model/proyectos/content';
import { NamedDto } from '#platform/http/common.dto';
import {
  ANSWER_SCHEMA,
  BudgetLineDto,
  PartnerDto,
  SLOTS_SCHEMA,
  TeamMemberDto,
} from './content-changes.dto.js';

export class PricedLineDto extends BudgetLineDto {
  /** In cents, with tax. */
  amount!: number;
  partnerName!: string | null;
}

export class SectionTotalDto {
  sectionId!: string;
  total!: number;
  /** The lower of the section's caps, in cents, at the budget's present total. */
  cap!: number | null;
}

export class TargetDto {
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target!: string;
  label!: string;
}

export class PlaceDto {
  /** The id of a table's row, a member, a partner or a budget line. */
  entryId!: string;
  /** The ids of the row's columns that are at fault, or the names of the entry's properties. */
  inputs!: string[];
  /** The problem's message without the words that say where it is. */
  message!: string;
}

export class ProblemDto extends TargetDto {
  message!: string;
  /** Present when the problem is about one entry of a list. */
  place?: PlaceDto;
  /** It passes a limit of the project type, so it is wrong already and not merely unfinished. */
  exceeds?: boolean;
}

export class ShownValueDto {
  /** The column or the partner that it belongs to. Empty for a plain answer. */
  label!: string;
  text!: string;
  /** One of the content's files. */
  fileId?: number;
}

export class ShownRowDto {
  values!: ShownValueDto[];
}

export class PartDto extends TargetDto {
  /** None when it is unanswered, and one for anything but a table, the team or the partners. */
  rows!: ShownRowDto[];
}

export class BlockDto {
  title!: string;
  parts!: PartDto[];
}

export class ContentDto {
  title!: string;
  center!: NamedDto | null;
  families!: NamedDto[];
  /** By field id. Amounts are cents, and options, centres, families and files are ids. */
  @ApiProperty({ type: Object, additionalProperties: ANSWER_SCHEMA }) answers!: Answers;
  team!: TeamMemberDto[];
  partners!: PartnerDto[];
  @ApiProperty({ type: Object, additionalProperties: SLOTS_SCHEMA }) documents!: Documents;
  /** The files that the answers and the documents name. */
  files!: FileDto[];
  budget!: PricedLineDto[];
  sectionTotals!: SectionTotalDto[];
  /** In cents. */
  total!: number;
  /** All but the budget, in words and in the form's order, as a reader or a PDF shows it. */
  blocks!: BlockDto[];
}
