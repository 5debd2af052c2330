import { Module } from '@nestjs/common';
import { DeadlinesModule } from '#deadlines/deadlines.module';
import { FilesModule } from '#files/files.module';
import { CallDuplication } from './call-duplication.service.js';
import { CallFilesController } from './call-files.controller.js';
import { CallFilesService } from './call-files.service.js';
import { CallTransitionsController } from './call-transitions.controller.js';
import { CallTransitions } from './call-transitions.service.js';
import { ConvocatoriaViews } from './convocatoria-views.service.js';
import { ConvocatoriasController } from './convocatorias.controller.js';
import { ConvocatoriasService } from './convocatorias.service.js';
import { FormTemplatesController } from './forms/form-templates.controller.js';
import { OutageExtension } from './outage-extension.service.js';
import { ProjectTypesController } from './project-types.controller.js';
import { ProjectTypesService } from './project-types.service.js';
import { RubricEditing } from './rubrics/rubric-editing.service.js';
import { RubricsController } from './rubrics/rubrics.controller.js';
import { RubricsService } from './rubrics/rubrics.service.js';

const services = [
  ConvocatoriasService,
  CallTransitions,
  CallFilesService,
  ConvocatoriaViews,
  ProjectTypesService,
  RubricsService,
  RubricEditing,
];

@Module({
  imports: [DeadlinesModule, FilesModule],
  controllers: [
    ConvocatoriasController,
    CallTransitionsController,
    CallFilesController,
    ProjectTypesController,
    FormTemplatesController,
    RubricsController,
  ],
  providers: [...services, CallDuplication, OutageExtension],
  exports: services,
})
export class ConvocatoriasModule {}
