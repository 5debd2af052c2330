import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EntityManager } from 'typeorm';
import { usableForm } from '#convocatorias/forms/form-definition';
import { emptyContent } from '#model/proyectos/content';
import { Command } from '#platform/access/access.decorators';
import { applyChanges } from './content/apply-changes.js';
import { problemsOf } from './content/content-rules.js';
import { contentView } from './content/content-view.js';
import { centerProblemsOf } from './eligibility/eligibility.js';
import { FormTrialDto, type TrialResultDto } from './form-trial.dto.js';

@ApiTags('proyectos')
@Controller('forms')
export class FormTrialController {
  constructor(private readonly db: EntityManager) {}

  /** Checks a content against a form as a save would, and stores nothing. */
  @Command('proyectos.write', 'trial')
  async tryForm(@Body() trial: FormTrialDto): Promise<TrialResultDto> {
    const form = usableForm(trial.form);
    const content = applyChanges(form, emptyContent(), trial.content);
    return {
      content: await contentView(this.db, null, form, content),
      problems: [...problemsOf(form, content), ...(await centerProblemsOf(this.db, form, content))],
    };
  }
}
