import { Module } from '@nestjs/common';
import { ConvocatoriasModule } from '#convocatorias/convocatorias.module';
import { ProyectosModule } from '#proyectos/proyectos.module';
import { ReportsModule } from '#reports/reports.module';
import { AssignmentViews } from './assignment/assignment-views.service.js';
import { AssignmentController } from './assignment/assignment.controller.js';
import { AssignmentService } from './assignment/assignment.service.js';
import { ConvocatoriaAssignmentController } from './assignment/convocatoria-assignment.controller.js';
import { ConvocatoriaAssignment } from './assignment/convocatoria-assignment.service.js';
import { Declarations } from './assignment/declarations.service.js';
import { DepartedEvaluators } from './departed-evaluators.service.js';
import { EvaluationPdf } from './evaluation-pdf.service.js';
import { EvaluationTransitions } from './evaluation-transitions.service.js';
import { EvaluationViews } from './evaluation-views.service.js';
import { EvaluationsController } from './evaluations.controller.js';
import { EvaluationExpediente } from './expediente.js';
import { EvaluationExportsController } from './exports/exports.controller.js';
import { IntegrityService } from './oversight/integrity.service.js';
import { OversightController } from './oversight/oversight.controller.js';
import { ReadingsService } from './oversight/readings.service.js';
import { ReleasedSeats } from './released-seats.service.js';
import { RevisionsService } from './revisions.service.js';
import { ScoringService } from './scoring.service.js';

const services = [
  EvaluationViews,
  AssignmentService,
  ConvocatoriaAssignment,
  ScoringService,
  RevisionsService,
  AssignmentViews,
  EvaluationPdf,
  IntegrityService,
];

@Module({
  imports: [ConvocatoriasModule, ProyectosModule, ReportsModule],
  controllers: [
    EvaluationsController,
    AssignmentController,
    ConvocatoriaAssignmentController,
    OversightController,
    EvaluationExportsController,
  ],
  providers: [
    ...services,
    Declarations,
    EvaluationTransitions,
    ReadingsService,
    DepartedEvaluators,
    ReleasedSeats,
    EvaluationExpediente,
  ],
  exports: services,
})
export class EvaluationsModule {}
