import { TaskDto } from './task.dto.js';

/** How many of a call's projects are in each phase. One that has left the procedure is in none. */
export class PhaseCountsDto {
  admision!: number;
  evaluacion!: number;
  clasificacion!: number;
  resolucion!: number;
  ayudas!: number;
  ejecucion!: number;
  cierre!: number;
}

export class FirstTaskDto extends TaskDto {
  /** How many tasks of its kind there are, this one included. */
  count!: number;
}

export class ProgressDto {
  projects!: PhaseCountsDto;
  /** The first of each kind of task that the caller has in the call, in the dashboard's order. */
  tasks!: FirstTaskDto[];
}
