import { IntersectionType, PickType } from '@nestjs/swagger';
import type { FormDto } from '#convocatorias/forms/form.dto';
import { SaveDto } from '#platform/saves/version.dto';
import { ContentChangesDto } from '#proyectos/content/content-changes.dto';
import type { ContentDto, ProblemDto } from '#proyectos/content/content.dto';

export class SaveFilingDto extends IntersectionType(
  SaveDto,
  PickType(ContentChangesDto, ['answers']),
) {}

/** An alegación or a final report while it is written. Only its answers and files are in use. */
export class FilingDraftDto {
  projectId!: number;
  /** To send with a save. */
  version!: number;
  form!: FormDto;
  content!: ContentDto;
  /** What blocks sending it. */
  problems!: ProblemDto[];
}

export class FilingReceiptDto {
  id!: number;
  sentAt!: Date;
  /** It came after its term had ended. */
  late!: boolean;
}

export class FilingDto extends FilingReceiptDto {
  form!: FormDto;
  content!: ContentDto;
}
