import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '../convocatorias/convocatorias.module.js';
import { FilesModule } from '../files/files.module.js';
import { AttachmentsController } from './attachments.controller.js';
import { AttachmentsService } from './attachments.service.js';
import { DepartedOwners } from './departed-owners.service.js';
import { DraftsService } from './drafts.service.js';
import { ProjectHistory } from './project-history.service.js';
import { ProjectTransitions } from './project-transitions.service.js';
import { ProjectViews } from './project-views.service.js';
import { ProyectosController } from './proyectos.controller.js';
import { SubmissionService } from './submission.service.js';
import { VersionsService } from './versions.service.js';
import { WorkingCopyService } from './working-copy.service.js';

const services = [
  ProjectViews,
  DraftsService,
  WorkingCopyService,
  AttachmentsService,
  VersionsService,
  SubmissionService,
  ProjectTransitions,
];

@Module({
  imports: [ConvocatoriasModule, FilesModule],
  controllers: [ProyectosController, AttachmentsController],
  providers: [...services, ProjectHistory, DepartedOwners],
  exports: services,
})
export class ProyectosModule {}
