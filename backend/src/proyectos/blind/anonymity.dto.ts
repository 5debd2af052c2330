import { FileDto } from '#files/file.dto';
import { TargetDto } from '#proyectos/content/content.dto';

export class MentionDto {
  /** The member, author, centre or company that is named. */
  party!: string;
  /** The words that name them, and those on either side. */
  before!: string;
  words!: string;
  after!: string;
  /** In a document whose pages are known. */
  page?: number;
}

export class RevealingPlaceDto extends TargetDto {
  file?: FileDto;
  /** The first 20. */
  mentions!: MentionDto[];
  total!: number;
}

export class UncheckedFileDto extends TargetDto {
  file!: FileDto;
  reason!: string;
}

export class AnonymityDto {
  places!: RevealingPlaceDto[];
  /** The files that readers get and the portal could not read whole. */
  unchecked!: UncheckedFileDto[];
  /** How many pictures the texts have. Only their descriptions are checked. */
  pictures!: number;
}
