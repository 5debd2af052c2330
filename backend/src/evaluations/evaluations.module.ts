import { Module } from '@nestjs/common';
import { ProyectosModule } from '../proyectos/proyectos.module.js';
import { AssignmentController } from './assignment.controller.js';
import { AssignmentService } from './assignment.service.js';
import { DepartedEvaluators } from './departed-evaluators.service.js';
import { EvaluationViews } from './evaluation-views.service.js';
import { EvaluationsController } from './evaluations.controller.js';
import { ReleasedSeats } from './released-seats.service.js';
import { ScoringService } from './scoring.service.js';

const services = [EvaluationViews, AssignmentService, ScoringService];

@Module({
  imports: [ProyectosModule],
  controllers: [EvaluationsController, AssignmentController],
  providers: [...services, DepartedEvaluators, ReleasedSeats],
  exports: services,
})
export class EvaluationsModule {}
