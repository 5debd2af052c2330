import { Module } from '@nestjs/common';
import { DeadlinesModule } from '../deadlines/deadlines.module.js';
import { ProyectosModule } from '../proyectos/proyectos.module.js';
import { AssignmentController } from './assignment.controller.js';
import { AssignmentService } from './assignment.service.js';
import { DepartedEvaluators } from './departed-evaluators.service.js';
import { EvaluationReminders } from './evaluation-reminders.service.js';
import { EvaluationViews } from './evaluation-views.service.js';
import { EvaluationsController } from './evaluations.controller.js';
import { ReleasedSeats } from './released-seats.service.js';
import { ScoringService } from './scoring.service.js';

const services = [EvaluationViews, AssignmentService, ScoringService];

@Module({
  imports: [DeadlinesModule, ProyectosModule],
  controllers: [EvaluationsController, AssignmentController],
  providers: [...services, DepartedEvaluators, ReleasedSeats, EvaluationReminders],
  exports: services,
})
export class EvaluationsModule {}
