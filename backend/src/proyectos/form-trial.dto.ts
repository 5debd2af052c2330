import { FormDto } from '#convocatorias/forms/form.dto';
import { Nested } from '#platform/http/collection.decorators';
import { ContentChangesDto } from './content/content-changes.dto.js';
import { ContentDto, ProblemDto } from './content/content.dto.js';

export class FormTrialDto {
  @Nested('Formulario', FormDto) form!: FormDto;

  /** A trial stores no file, so any id stands for one. */
  @Nested('Contenido', ContentChangesDto) content!: ContentChangesDto;
}

export class TrialResultDto {
  content!: ContentDto;
  problems!: ProblemDto[];
}
