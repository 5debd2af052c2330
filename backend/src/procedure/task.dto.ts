import { DeadlineDto } from '#deadlines/deadline.dto';
import { Enum } from '#platform/http/output.decorators';
import { TASK_KINDS } from './steps.js';

export class TaskDto {
  @Enum('TaskKind', TASK_KINDS)
  kind!: string;
  /** The call, project, subsanación or evaluation that it is about. */
  subjectId!: number | null;
  title!: string;
  detail!: string;
  deadline!: DeadlineDto | null;
  /** Its kind, in Spanish. */
  label!: string;
  /** The verb on its button. */
  action!: string;
  /** The page where it is done. */
  path!: string;
}

export class TaskPageDto {
  items!: TaskDto[];
  /** How many tasks match the search, on all the pages. */
  total!: number;
}
