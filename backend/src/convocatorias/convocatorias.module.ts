import { Module } from '@nestjs/common';
import { FilesModule } from '#files/files.module';
import { ReportsModule } from '#reports/reports.module';
import { ConvocatoriaDuplication } from './convocatoria-duplication.service.js';
import { ConvocatoriaFilesController } from './convocatoria-files.controller.js';
import { ConvocatoriaFilesService } from './convocatoria-files.service.js';
import { ConvocatoriaTransitionsController } from './convocatoria-transitions.controller.js';
import { ConvocatoriaTransitions } from './convocatoria-transitions.service.js';
import { ConvocatoriaViews } from './convocatoria-views.service.js';
import { ConvocatoriasController } from './convocatorias.controller.js';
import { ConvocatoriasService } from './convocatorias.service.js';
import { ConvocatoriaExpediente } from './expediente.js';
import { ConvocatoriaExportsController } from './exports/exports.controller.js';
import { FormTemplatesController } from './forms/form-templates.controller.js';
import { OutageExtension } from './outage-extension.service.js';
import { ProjectTypesController } from './project-types.controller.js';
import { ProjectTypesService } from './project-types.service.js';
import { RubricEditing } from './rubrics/rubric-editing.service.js';
import { RubricsController } from './rubrics/rubrics.controller.js';
import { RubricsService } from './rubrics/rubrics.service.js';

const services = [
  ConvocatoriasService,
  ConvocatoriaTransitions,
  ConvocatoriaFilesService,
  ConvocatoriaViews,
  ProjectTypesService,
  RubricsService,
  RubricEditing,
];

@Module({
  imports: [FilesModule, ReportsModule],
  controllers: [
    ConvocatoriasController,
    ConvocatoriaTransitionsController,
    ConvocatoriaFilesController,
    ProjectTypesController,
    FormTemplatesController,
    RubricsController,
    ConvocatoriaExportsController,
  ],
  providers: [...services, ConvocatoriaDuplication, OutageExtension, ConvocatoriaExpediente],
  exports: services,
})
export class ConvocatoriasModule {}
