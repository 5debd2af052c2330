import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Read } from '#platform/access/access.decorators';
import type { FormTemplateDto } from './form.dto.js';
import { INNOVATION_TEMPLATE } from './innovation-template.js';

@ApiTags('convocatorias')
@Controller('form-templates')
export class FormTemplatesController {
  /** Lists the ready-made forms that a project type can start from. */
  @Read('proyectos.write')
  listFormTemplates(): FormTemplateDto[] {
    return [INNOVATION_TEMPLATE];
  }
}
