import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { FilesModule } from '#files/files.module';
import { AnonymityController } from '#proyectos/blind/anonymity.controller';
import { Anonymity } from '#proyectos/blind/anonymity.service';
import { IllustratedPdfs } from '#proyectos/documents/illustrated-pdfs.service';
import { PastedRowsController } from '#proyectos/pasting/pasted-rows.controller';
import { PresenceController } from '#proyectos/presence/presence.controller';
import { Presences } from '#proyectos/presence/presences.service';
import { UsersModule } from '#users/users.module';
import { AdmissionController } from './admission/admission.controller.js';
import { AdmissionService } from './admission/admission.service.js';
import { AttachmentsController } from './attachments.controller.js';
import { AttachmentsService } from './attachments.service.js';
import { ReadersFiles } from './blind/readers-files.service.js';
import { DepartedOwners } from './departed-owners.service.js';
import { DocumentsController } from './documents/documents.controller.js';
import { ProjectDocuments } from './documents/documents.service.js';
import { DraftsService } from './drafts.service.js';
import { ProjectExpediente } from './expediente.js';
import { FormRevisions } from './form-revisions.service.js';
import { FormTrialController } from './form-trial.controller.js';
import { DraftHistoryController } from './history/draft-history.controller.js';
import { DraftHistory } from './history/draft-history.service.js';
import { OwnProjectsController } from './list/own-projects.controller.js';
import { ProjectExport } from './list/project-export.service.js';
import { ProjectListController } from './list/project-list.controller.js';
import { CoauthorsService } from './people/coauthors.service.js';
import { PeopleController } from './people/people.controller.js';
import { TeamLinks } from './people/team-links.service.js';
import { TransferService } from './people/transfer.service.js';
import { ProjectHistoryController } from './project-history.controller.js';
import { ProjectHistory } from './project-history.service.js';
import { ProjectTransitions } from './project-transitions.service.js';
import { ProjectViews } from './project-views.service.js';
import { ProyectosController } from './proyectos.controller.js';
import { SubmissionService } from './submission.service.js';
import { VersionViews } from './version-views.service.js';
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
  AdmissionService,
  CoauthorsService,
  ProjectHistory,
  ProjectExport,
  ProjectDocuments,
  IllustratedPdfs,
  ReadersFiles,
  TeamLinks,
  TransferService,
  VersionViews,
  DraftHistory,
];

@Module({
  imports: [ConvocatoriasModule, FilesModule, UsersModule],
  controllers: [
    // This one goes first, or `export` and `bulk` would be taken for ids.
    ProjectListController,
    ProyectosController,
    AdmissionController,
    OwnProjectsController,
    ProjectHistoryController,
    DraftHistoryController,
    PresenceController,
    AnonymityController,
    AttachmentsController,
    PeopleController,
    DocumentsController,
    FormTrialController,
    PastedRowsController,
  ],
  providers: [...services, FormRevisions, DepartedOwners, Presences, Anonymity, ProjectExpediente],
  exports: services,
})
export class ProyectosModule {}
