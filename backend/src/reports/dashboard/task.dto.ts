import { DeadlineDto } from '#deadlines/deadline.dto';
import { Enum } from '#platform/http/output.decorators';

export const TASK_KINDS = [
  'import_centers',
  'invite_users',
  'create_call',
  'publish_call',
  'restore_files',
  'settle_twins',
  'finish_draft',
  'submit_changes',
  'answer_subsanacion',
  'verify_subsanacion',
  'decide_extension',
  'overdue_subsanacion',
  'issue_round',
  'load_holidays',
  'admit_projects',
  'assign_evaluators',
  'review_ranking',
  'evaluate',
  'confirm_reading',
  'review_result',
  'answer_alegacion',
  'correct_provisional',
  'publish_final',
  'accept_award',
  'lapsed_acceptance',
  'offer_credit',
  'update_resolution',
  'reformulate_budget',
  'set_justification_day',
  'justify_award',
  'overdue_justification',
  'review_justification',
] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export class TaskDto {
  @Enum('TaskKind', TASK_KINDS)
  kind!: TaskKind;
  /** The call, project, request or evaluation that it is about. */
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

export type Task = Omit<TaskDto, 'label' | 'action' | 'path'>;
