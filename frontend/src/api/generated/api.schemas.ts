/**
 * Generated from openapi.yaml by `npm run generate`. Do not edit.
 */
export interface HealthDto {
  status: string;
}

export type TermUnit = typeof TermUnit[keyof typeof TermUnit];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const TermUnit = {
  habiles: 'habiles',
  naturales: 'naturales',
  meses: 'meses',
} as const;

export interface TermQueryDto {
  /** The day of the notice. Day 1 is the next one. */
  start: string;
  /**
   * @minimum 1
   * @maximum 1000
   */
  amount: number;
  unit: TermUnit;
  /** Without it, only weekends and `holidays` count. */
  calendarId?: number;
  holidays?: string[];
}

export interface TermEndDto {
  dueDate: string;
  /** The term reaches a year whose holidays are not loaded. */
  provisional: boolean;
}

export interface PortalDto {
  title: string;
  /** The IANA zone in which days begin and end. */
  zone: string;
  /** The portal's time, which the sample portal can move. */
  now: string;
  /** Whether it runs on sample data. */
  demo: boolean;
}

export interface CenterDto {
  code: string;
  /** @nullable */
  municipality: string | null;
  /** @nullable */
  island: string | null;
  /** @nullable */
  province: string | null;
  id: number;
  name: string;
}

export interface CenterPageDto {
  items: CenterDto[];
  total: number;
}

export interface ImportErrorDto {
  /** As a spreadsheet numbers it. Zero for the file as a whole. */
  row: number;
  message: string;
}

export interface ImportColumnDto {
  field: string;
  label: string;
  required: boolean;
  /** The file's headers that feed it. */
  headers: string[];
  /** What the first rows give. */
  samples: string[];
}

export interface ImportResultDto {
  /** Whether anything was written. If not, the counts say what the valid rows would do. */
  applied: boolean;
  created: number;
  updated: number;
  unchanged: number;
  /** The first 1,000. */
  errors: ImportErrorDto[];
  errorCount: number;
  headers: string[];
  columns: ImportColumnDto[];
}

export interface FamilyDto {
  code: string;
  id: number;
  name: string;
}

export interface HolidayDto {
  day: string;
  name: string;
}

export interface CalendarDto {
  /**
   * The calendar whose holidays also apply.
   * @nullable
   */
  parentId: number | null;
  /** Its own, without its parent's. */
  holidays: HolidayDto[];
  id: number;
  name: string;
}

export type Role = typeof Role[keyof typeof Role];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const Role = {
  administrador: 'administrador',
  coordinador: 'coordinador',
  evaluador: 'evaluador',
  presentador: 'presentador',
  visitante: 'visitante',
  corrector: 'corrector',
} as const;

export interface NamedDto {
  id: number;
  name: string;
}

/**
 * The first of `roles`. It never authorises anything.
 * @nullable
 */
export type ManagedUserDtoRole = Role | null;

/**
 * @nullable
 */
export type ManagedUserDtoCenter = NamedDto | null;

export interface ManagedUserDto {
  /**
   * The first of `roles`. It never authorises anything.
   * @nullable
   */
  role: ManagedUserDtoRole;
  /** The active ones, in order of precedence. */
  roles: Role[];
  /** @nullable */
  center: ManagedUserDtoCenter;
  /** Whether the caller's role is above all of this user's. */
  manageable: boolean;
  id: number;
  /**
   * Null until an invitation is accepted.
   * @nullable
   */
  username: string | null;
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  /** @nullable */
  educationalCenterId: number | null;
  /** @nullable */
  professionalFamilyId: number | null;
}

export interface UserPageDto {
  items: ManagedUserDto[];
  total: number;
}

export interface InviteUserDto {
  /** @maxLength 100 */
  firstName: string;
  /** @maxLength 100 */
  lastName: string;
  email: string;
  roles: Role[];
  /** @nullable */
  educationalCenterId?: number | null;
}

export interface InvitationDto {
  userId: number;
  /** The one-use link. It cannot be read again. */
  url: string;
  expiresAt: string;
}

export interface RoleAssignmentDto {
  role: Role;
  id: number;
  isActive: boolean;
}

export interface CredentialsDto {
  /**
   * The username, or the account's e-mail address.
   * @maxLength 254
   */
  username: string;
  /** @maxLength 1024 */
  password: string;
}

/**
 * The first of `roles`. It never authorises anything.
 * @nullable
 */
export type UserDtoRole = Role | null;

export interface UserDto {
  /**
   * The first of `roles`. It never authorises anything.
   * @nullable
   */
  role: UserDtoRole;
  /** The active ones, in order of precedence. */
  roles: Role[];
  id: number;
  /**
   * Null until an invitation is accepted.
   * @nullable
   */
  username: string | null;
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  /** @nullable */
  educationalCenterId: number | null;
  /** @nullable */
  professionalFamilyId: number | null;
}

export interface SignedInDto {
  user: UserDto;
}

export interface InstallStateDto {
  /** If so, the link can also recover an existing account. */
  hasAdministrador: boolean;
}

export interface InstallDto {
  /** @maxLength 100 */
  token: string;
  /** @maxLength 40 */
  username: string;
  /** @maxLength 128 */
  password: string;
  /** @maxLength 100 */
  firstName: string;
  /** @maxLength 100 */
  lastName: string;
  email: string;
}

export interface InviteeDto {
  firstName: string;
  email: string;
}

export interface AcceptInvitationDto {
  /** @maxLength 100 */
  token: string;
  /** @maxLength 40 */
  username: string;
  /** @maxLength 128 */
  password: string;
}

export type ConvocatoriaStatus = typeof ConvocatoriaStatus[keyof typeof ConvocatoriaStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ConvocatoriaStatus = {
  borrador: 'borrador',
  programada: 'programada',
  en_curso: 'en_curso',
  en_evaluacion: 'en_evaluacion',
  provisional: 'provisional',
  resuelta: 'resuelta',
  archivada: 'archivada',
  anulada: 'anulada',
} as const;

export interface DeadlineDto {
  /** The last instant that is still in time. */
  at: string;
  expired: boolean;
  /** Days after today: zero on the last day. */
  daysLeft: number;
  /** Whether `daysLeft` counts working days or all days. */
  inWorkingDays: boolean;
  /** The term reaches a year whose holidays are not loaded. */
  provisional: boolean;
}

/**
 * @nullable
 */
export type ConvocatoriaSummaryDtoCloses = DeadlineDto | null;

export interface ConvocatoriaSummaryDto {
  status: ConvocatoriaStatus;
  /** @nullable */
  opensOn: string | null;
  /** @nullable */
  closesOn: string | null;
  /** In cents. */
  credit: number;
  id: number;
  title: string;
  /** @nullable */
  closes: ConvocatoriaSummaryDtoCloses;
}

export type AllocationRule = typeof AllocationRule[keyof typeof AllocationRule];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const AllocationRule = {
  detener: 'detener',
  saltar: 'saltar',
  parcial: 'parcial',
} as const;

export type FieldType = typeof FieldType[keyof typeof FieldType];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const FieldType = {
  short_text: 'short_text',
  long_text: 'long_text',
  number: 'number',
  choice: 'choice',
  file: 'file',
} as const;

export interface FieldOptionDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 200 */
  label: string;
}

export interface FormFieldDto {
  /** @maxLength 40 */
  id: string;
  type: FieldType;
  /** @maxLength 300 */
  label: string;
  /** @maxLength 2000 */
  help?: string;
  required: boolean;
  /**
   * @minimum 1
   * @maximum 50000
   */
  maxLength?: number;
  /**
   * @minimum -1000000000
   * @maximum 1000000000
   */
  min?: number;
  /**
   * @minimum -1000000000
   * @maximum 1000000000
   */
  max?: number;
  options?: FieldOptionDto[];
}

export interface FormSectionDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 200 */
  title: string;
  fields: FormFieldDto[];
}

export interface BudgetSectionDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 200 */
  title: string;
  /** In cents. */
  maxAmount?: number;
  /**
   * Of the budget's total.
   * @minimum 0.01
   * @maximum 100
   */
  maxPercent?: number;
}

export interface FormDto {
  sections: FormSectionDto[];
  budgetSections: BudgetSectionDto[];
  /** In cents. */
  maxAmount: number;
}

export type CriterionKind = typeof CriterionKind[keyof typeof CriterionKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const CriterionKind = {
  points: 'points',
} as const;

export interface CriterionDto {
  kind: CriterionKind;
  id: string;
  title: string;
  description: string;
  maxPoints: number;
  step: number;
  weight: number;
  /** In raw points. */
  minimum?: number;
  commentRequired: boolean;
}

export interface RubricSectionDto {
  id: string;
  title: string;
  /** In weighted points. */
  minimum?: number;
  criteria: CriterionDto[];
}

export interface RubricDto {
  id: number;
  name: string;
  description: string;
  /**
   * For a call's copy, the library's rubric that it came from.
   * @nullable
   */
  copiedFromId: number | null;
  sections: RubricSectionDto[];
  maxTotal: number;
  minimum?: number;
  /** The ids of the criteria that break ties, in order. */
  tieBreak: string[];
}

/**
 * @nullable
 */
export type ProjectTypeDtoRubric = RubricDto | null;

export interface ProjectTypeDto {
  id: number;
  name: string;
  description: string;
  formVersion: number;
  form: FormDto;
  /** @nullable */
  rubric: ProjectTypeDtoRubric;
}

export interface ChecklistItemDto {
  label: string;
  done: boolean;
  /** What to do when it is not done. */
  remedy: string;
}

export interface ActionDto {
  allowed: boolean;
  /**
   * Why not, in Spanish.
   * @nullable
   */
  reason: string | null;
}

export interface ConvocatoriaActionsDto {
  edit?: ActionDto;
  publish?: ActionDto;
  close?: ActionDto;
  delete?: ActionDto;
  apply?: ActionDto;
}

/**
 * @nullable
 */
export type ConvocatoriaDtoCloses = DeadlineDto | null;

export interface ConvocatoriaDto {
  status: ConvocatoriaStatus;
  /** @nullable */
  opensOn: string | null;
  /** @nullable */
  closesOn: string | null;
  allocationRule: AllocationRule;
  bases: string;
  calendar: NamedDto;
  evaluatorsPerProject: number;
  subsanacionDays: number;
  projectTypes: ProjectTypeDto[];
  /** What publishing checks. Empty once published. */
  checklist: ChecklistItemDto[];
  actions: ConvocatoriaActionsDto;
  /** In cents. */
  credit: number;
  id: number;
  title: string;
  /** @nullable */
  closes: ConvocatoriaDtoCloses;
}

export interface ConvocatoriaInputDto {
  /** @maxLength 200 */
  title: string;
  /**
   * Markdown.
   * @maxLength 100000
   */
  bases: string;
  /** @nullable */
  opensOn: string | null;
  /**
   * It ends at 23:59:59 in the portal's zone.
   * @nullable
   */
  closesOn: string | null;
  calendarId: number;
  /** In cents. */
  credit: number;
  allocationRule: AllocationRule;
  /**
   * @minimum 1
   * @maximum 5
   */
  evaluatorsPerProject: number;
  /**
   * The term of a subsanación, in working days.
   * @minimum 1
   * @maximum 60
   */
  subsanacionDays: number;
}

export interface ReasonDto {
  /** @maxLength 2000 */
  reason: string;
}

export interface ProjectTypeInputDto {
  sections: FormSectionDto[];
  budgetSections: BudgetSectionDto[];
  /** In cents. */
  maxAmount: number;
  /** @maxLength 200 */
  name: string;
  /** @maxLength 2000 */
  description: string;
  /**
   * One of the library's, which the call then copies, or one of the call's own.
   * @nullable
   */
  rubricId: number | null;
}

export type ProjectStatus = typeof ProjectStatus[keyof typeof ProjectStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ProjectStatus = {
  borrador: 'borrador',
  presentado: 'presentado',
  admitido: 'admitido',
  retirado: 'retirado',
  excluido: 'excluido',
  desistido: 'desistido',
  concedido: 'concedido',
  reserva: 'reserva',
  denegado: 'denegado',
  aceptado: 'aceptado',
  renunciado: 'renunciado',
  justificado: 'justificado',
  cerrado: 'cerrado',
  incumplido: 'incumplido',
} as const;

/**
 * @nullable
 */
export type ConvocatoriaRefDtoCloses = DeadlineDto | null;

export interface ConvocatoriaRefDto {
  status: ConvocatoriaStatus;
  id: number;
  title: string;
  /** @nullable */
  closes: ConvocatoriaRefDtoCloses;
}

export type SubsanacionStatus = typeof SubsanacionStatus[keyof typeof SubsanacionStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const SubsanacionStatus = {
  pendiente: 'pendiente',
  respondida: 'respondida',
  verificada: 'verificada',
  rechazada: 'rechazada',
  vencida: 'vencida',
  cancelada: 'cancelada',
} as const;

export interface OpenSubsanacionDto {
  status: SubsanacionStatus;
  id: number;
}

export interface ProjectActionsDto {
  edit?: ActionDto;
  submit?: ActionDto;
  delete?: ActionDto;
  admit?: ActionDto;
  requestSubsanacion?: ActionDto;
  assign?: ActionDto;
}

/**
 * @nullable
 */
export type ProjectSummaryDtoCenter = NamedDto | null;

/**
 * @nullable
 */
export type ProjectSummaryDtoOpenSubsanacion = OpenSubsanacionDto | null;

export interface ProjectSummaryDto {
  status: ProjectStatus;
  convocatoria: ConvocatoriaRefDto;
  projectType: NamedDto;
  owner: NamedDto;
  /** @nullable */
  center: ProjectSummaryDtoCenter;
  /**
   * In cents. Null for a draft.
   * @nullable
   */
  requestedAmount: number | null;
  /** How much of what is required it has, from 0 to 100. */
  progress: number;
  /** @nullable */
  submittedAt: string | null;
  /** @nullable */
  openSubsanacion: ProjectSummaryDtoOpenSubsanacion;
  actions: ProjectActionsDto;
  id: number;
  title: string;
  /** @nullable */
  registryNumber: number | null;
}

export interface ProjectPageDto {
  items: ProjectSummaryDto[];
  total: number;
}

export interface CreateProjectDto {
  projectTypeId: number;
  /** @maxLength 200 */
  title?: string;
}

export interface FileDto {
  id: number;
  name: string;
  mediaType: string;
  /** In bytes. */
  size: number;
  sha256: string;
}

export interface PricedLineDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 40 */
  sectionId: string;
  /** @maxLength 1000 */
  concept: string;
  /**
   * @minimum 0
   * @maximum 1000000
   * @nullable
   */
  units: number | null;
  /**
   * In cents.
   * @nullable
   */
  unitPrice: number | null;
  /**
   * A percentage.
   * @minimum 0
   * @maximum 100
   * @nullable
   */
  taxRate: number | null;
  /** In cents, with tax. */
  amount: number;
}

export interface SectionTotalDto {
  sectionId: string;
  total: number;
  /**
   * The lower of the section's caps, in cents, at the budget's present total.
   * @nullable
   */
  cap: number | null;
}

/**
 * By field id: a text, a number, an option's id or a file's id.
 */
export type ContentDtoAnswers = {[key: string]: string | number};

/**
 * @nullable
 */
export type ContentDtoCenter = NamedDto | null;

export interface ContentDto {
  /** By field id: a text, a number, an option's id or a file's id. */
  answers: ContentDtoAnswers;
  title: string;
  /** @nullable */
  center: ContentDtoCenter;
  families: NamedDto[];
  /** The files that the answers name. */
  files: FileDto[];
  budget: PricedLineDto[];
  sectionTotals: SectionTotalDto[];
  /** In cents. */
  total: number;
}

export interface SubmittedVersionDto {
  number: number;
  submittedAt: string;
  /** SHA-256 of the content and of its files' digests. */
  digest: string;
  content: ContentDto;
}

export interface WorkingCopyDto {
  content: ContentDto;
  savedAt: string;
  /** It differs from the version in force. */
  hasUnsentChanges: boolean;
}

export interface ProblemDto {
  message: string;
  /** `title`, `center`, `families`, `field:ID` or `budget:ID`. */
  target: string;
  label: string;
}

export interface TargetDto {
  /** `title`, `center`, `families`, `field:ID` or `budget:ID`. */
  target: string;
  label: string;
}

/**
 * Null for someone else's draft.
 * @nullable
 */
export type ProjectDtoForm = FormDto | null;

/**
 * The version in force: the one that is listed, scored and funded.
 * @nullable
 */
export type ProjectDtoSubmitted = SubmittedVersionDto | null;

/**
 * Only for its authors.
 * @nullable
 */
export type ProjectDtoWorkingCopy = WorkingCopyDto | null;

/**
 * @nullable
 */
export type ProjectDtoCenter = NamedDto | null;

/**
 * @nullable
 */
export type ProjectDtoOpenSubsanacion = OpenSubsanacionDto | null;

export interface ProjectDto {
  status: ProjectStatus;
  /**
   * The working copy's version, to send with a save. Null for anyone but its authors.
   * @nullable
   */
  version: number | null;
  /**
   * Null for someone else's draft.
   * @nullable
   */
  form: ProjectDtoForm;
  /**
   * The version in force: the one that is listed, scored and funded.
   * @nullable
   */
  submitted: ProjectDtoSubmitted;
  /**
   * Only for its authors.
   * @nullable
   */
  workingCopy: ProjectDtoWorkingCopy;
  /** What blocks sending the working copy, or the answer to the open subsanación. */
  problems: ProblemDto[];
  /** What a subsanación can ask for. */
  correctableTargets: TargetDto[];
  convocatoria: ConvocatoriaRefDto;
  projectType: NamedDto;
  owner: NamedDto;
  /** @nullable */
  center: ProjectDtoCenter;
  /**
   * In cents. Null for a draft.
   * @nullable
   */
  requestedAmount: number | null;
  /** How much of what is required it has, from 0 to 100. */
  progress: number;
  /** @nullable */
  submittedAt: string | null;
  /** @nullable */
  openSubsanacion: ProjectDtoOpenSubsanacion;
  actions: ProjectActionsDto;
  id: number;
  title: string;
  /** @nullable */
  registryNumber: number | null;
}

export interface BudgetLineDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 40 */
  sectionId: string;
  /** @maxLength 1000 */
  concept: string;
  /**
   * @minimum 0
   * @maximum 1000000
   * @nullable
   */
  units: number | null;
  /**
   * In cents.
   * @nullable
   */
  unitPrice: number | null;
  /**
   * A percentage.
   * @minimum 0
   * @maximum 100
   * @nullable
   */
  taxRate: number | null;
}

/**
 * Only those that change, by field id. Null removes one.
 */
export type SaveProjectDtoAnswers = {[key: string]: string | number | null};

export interface SaveProjectDto {
  /**
   * The version that these changes were made on. An older one gets 409.
   * @minimum 0
   * @maximum 2147483647
   */
  version: number;
  /** @maxLength 50000 */
  title?: string;
  /** @nullable */
  centerId?: number | null;
  familyIds?: number[];
  /** Only those that change, by field id. Null removes one. */
  answers?: SaveProjectDtoAnswers;
  /** All the lines. */
  budget?: BudgetLineDto[];
}

export interface ReviewedVersionDto {
  /**
   * The version that the user reviewed. If it is no longer the latest, the reply is 409.
   * @minimum 0
   * @maximum 2147483647
   */
  version?: number;
}

export interface HistoryEntryDto {
  id: number;
  at: string;
  description: string;
  /**
   * Null when the caller may not know who.
   * @nullable
   */
  by: string | null;
  /** @nullable */
  note: string | null;
}

export interface ProjectRefDto {
  id: number;
  title: string;
  /** @nullable */
  registryNumber: number | null;
}

export interface SubsanacionItemDto {
  message: string;
  /** `title`, `center`, `families`, `field:ID` or `budget:ID`. */
  target: string;
  label: string;
  id: number;
  /**
   * Null until it is verified.
   * @nullable
   */
  accepted: boolean | null;
  /** @nullable */
  verifierComment: string | null;
}

export interface SubsanacionActionsDto {
  respond?: ActionDto;
  verify?: ActionDto;
  cancel?: ActionDto;
}

export interface SubsanacionSummaryDto {
  status: SubsanacionStatus;
  id: number;
  projectId: number;
  project: ProjectRefDto;
  createdAt: string;
  /** The last instant that is still in time. */
  deadline: string;
  term: DeadlineDto;
  /** @nullable */
  respondedAt: string | null;
  answeredLate: boolean;
  /**
   * Why it was cancelled.
   * @nullable
   */
  closingReason: string | null;
  items: SubsanacionItemDto[];
  actions: SubsanacionActionsDto;
}

export interface SubsanacionPageDto {
  items: SubsanacionSummaryDto[];
  total: number;
}

export interface RequestedItemDto {
  /**
   * `title`, `field:ID` or `budget:ID`.
   * @maxLength 60
   */
  target: string;
  /** @maxLength 4000 */
  message: string;
}

export interface RequestSubsanacionDto {
  projectId: number;
  items: RequestedItemDto[];
}

/**
 * The project as answered.
 * @nullable
 */
export type SubsanacionDtoAfter = ContentDto | null;

export interface SubsanacionDto {
  status: SubsanacionStatus;
  id: number;
  projectId: number;
  project: ProjectRefDto;
  createdAt: string;
  /** The last instant that is still in time. */
  deadline: string;
  term: DeadlineDto;
  /** @nullable */
  respondedAt: string | null;
  answeredLate: boolean;
  /**
   * Why it was cancelled.
   * @nullable
   */
  closingReason: string | null;
  items: SubsanacionItemDto[];
  actions: SubsanacionActionsDto;
  form: FormDto;
  /** The project when the request was made. */
  before: ContentDto;
  /**
   * The project as answered.
   * @nullable
   */
  after: SubsanacionDtoAfter;
}

export interface VerdictDto {
  itemId: number;
  accepted: boolean;
  /**
   * Required to reject.
   * @maxLength 4000
   */
  comment?: string;
}

export interface VerifySubsanacionDto {
  items: VerdictDto[];
}

export type EvaluationStatus = typeof EvaluationStatus[keyof typeof EvaluationStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const EvaluationStatus = {
  asignada: 'asignada',
  en_curso: 'en_curso',
  enviada: 'enviada',
  abstenida: 'abstenida',
  anulada: 'anulada',
} as const;

export interface EvaluationActionsDto {
  score?: ActionDto;
  send?: ActionDto;
  annul?: ActionDto;
}

export interface EvaluationSummaryDto {
  status: EvaluationStatus;
  id: number;
  project: ProjectRefDto;
  convocatoria: NamedDto;
  evaluator: NamedDto;
  /**
   * Null until it is sent, except for its evaluator, who sees the running total.
   * @nullable
   */
  total: number | null;
  /** @nullable */
  sentAt: string | null;
  /** Another version of the project has come into force since it was sent. */
  outdated: boolean;
  /**
   * Why its seat was freed.
   * @nullable
   */
  closingReason: string | null;
  actions: EvaluationActionsDto;
}

export interface EvaluationPageDto {
  items: EvaluationSummaryDto[];
  total: number;
}

/**
 * By criterion id. Until it is sent, only its evaluator sees them.
 */
export type EvaluationDtoScores = {[key: string]: number};

export type EvaluationDtoComments = {[key: string]: string};

export interface EvaluationDto {
  status: EvaluationStatus;
  /** By criterion id. Until it is sent, only its evaluator sees them. */
  scores: EvaluationDtoScores;
  comments: EvaluationDtoComments;
  /** To send with a save. */
  version: number;
  rubric: RubricDto;
  /** What blocks sending it, with the targets `score:ID` and `comment:ID`. */
  problems: ProblemDto[];
  form: FormDto;
  /** The version of the project that is read. */
  projectVersion: SubmittedVersionDto;
  id: number;
  project: ProjectRefDto;
  convocatoria: NamedDto;
  evaluator: NamedDto;
  /**
   * Null until it is sent, except for its evaluator, who sees the running total.
   * @nullable
   */
  total: number | null;
  /** @nullable */
  sentAt: string | null;
  /** Another version of the project has come into force since it was sent. */
  outdated: boolean;
  /**
   * Why its seat was freed.
   * @nullable
   */
  closingReason: string | null;
  actions: EvaluationActionsDto;
}

/**
 * Only those that change, by criterion id. Null removes one.
 */
export type SaveEvaluationDtoScores = {[key: string]: number | null};

export type SaveEvaluationDtoComments = {[key: string]: string | null};

export interface SaveEvaluationDto {
  /**
   * The version that these changes were made on. An older one gets 409.
   * @minimum 0
   * @maximum 2147483647
   */
  version: number;
  /** Only those that change, by criterion id. Null removes one. */
  scores?: SaveEvaluationDtoScores;
  comments?: SaveEvaluationDtoComments;
}

export interface ProjectSeatsDto {
  project: ProjectSummaryDto;
  /** How many readings the call asks for. */
  required: number;
  evaluations: EvaluationSummaryDto[];
}

export interface SeatsPageDto {
  items: ProjectSeatsDto[];
  total: number;
}

export interface CandidateDto {
  id: number;
  name: string;
  /** @nullable */
  center: string | null;
  /** Their seats in this call. */
  load: number;
  /**
   * Why they cannot take a seat on this project.
   * @nullable
   */
  obstacle: string | null;
}

export interface AssignDto {
  projectId: number;
  evaluatorIds: number[];
}

export type Outcome = typeof Outcome[keyof typeof Outcome];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const Outcome = {
  concedido: 'concedido',
  reserva: 'reserva',
  denegado: 'denegado',
} as const;

export interface RankingItemDto {
  outcome: Outcome;
  /**
   * Null for a project that misses a minimum.
   * @nullable
   */
  position: number | null;
  score: number;
  /** In cents, like the other amounts. */
  requested: number;
  awarded: number;
  /**
   * After this position.
   * @nullable
   */
  creditLeft: number | null;
  /** The minimums missed, or how a tie was broken. */
  notes: string[];
  projectId: number;
  title: string;
  registryNumber: number;
  center: string;
}

export interface UnsettledProjectDto {
  reasons: string[];
  projectId: number;
  title: string;
  registryNumber: number;
  center: string;
}

export interface RankingDto {
  allocationRule: AllocationRule;
  credit: number;
  awarded: number;
  /** The admitted projects that have a sent reading. */
  items: RankingItemDto[];
  /** The projects that can still change the ranking. */
  unsettled: UnsettledProjectDto[];
}

export type TaskKind = typeof TaskKind[keyof typeof TaskKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const TaskKind = {
  import_centers: 'import_centers',
  invite_users: 'invite_users',
  create_call: 'create_call',
  publish_call: 'publish_call',
  finish_draft: 'finish_draft',
  answer_subsanacion: 'answer_subsanacion',
  verify_subsanacion: 'verify_subsanacion',
  admit_projects: 'admit_projects',
  assign_evaluators: 'assign_evaluators',
  review_ranking: 'review_ranking',
  evaluate: 'evaluate',
} as const;

/**
 * @nullable
 */
export type TaskDtoDeadline = DeadlineDto | null;

export interface TaskDto {
  kind: TaskKind;
  /**
   * The call, project, request or evaluation that it is about.
   * @nullable
   */
  subjectId: number | null;
  title: string;
  detail: string;
  /** @nullable */
  deadline: TaskDtoDeadline;
}

export interface DemoAccountDto {
  roles: Role[];
  username: string;
  password: string;
  name: string;
}

export interface AdvanceClockDto {
  /**
   * @minimum 1
   * @maximum 365
   */
  days: number;
}

/**
 * A message for each field at fault, by its path or target.
 */
export type ErrorDtoFields = {[key: string]: string};

export interface ErrorDto {
  /** A message for each field at fault, by its path or target. */
  fields?: ErrorDtoFields;
  statusCode: number;
  /** A stable name for the cause, for programs. */
  code: string;
  /** The cause in Spanish, for people. */
  message: string;
}

export type SearchCentersParams = {
/**
 * @minimum 1
 * @maximum 1000000
 */
page?: number;
/**
 * @minimum 1
 * @maximum 200
 */
pageSize?: number;
/**
 * Words to look for, without regard to accents or case.
 * @maxLength 200
 */
q?: string;
sort?: SearchCentersSort;
};

export type SearchCentersSort = typeof SearchCentersSort[keyof typeof SearchCentersSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const SearchCentersSort = {
  name: 'name',
  '-name': '-name',
  code: 'code',
  '-code': '-code',
  municipality: 'municipality',
  '-municipality': '-municipality',
  island: 'island',
  '-island': '-island',
} as const;

export type ImportCentersBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
};

export type ListUsersParams = {
/**
 * @minimum 1
 * @maximum 1000000
 */
page?: number;
/**
 * @minimum 1
 * @maximum 200
 */
pageSize?: number;
/**
 * Words to look for, without regard to accents or case.
 * @maxLength 200
 */
q?: string;
/**
 * Only those who hold this role.
 */
holding?: Role;
sort?: ListUsersSort;
};

export type ListUsersSort = typeof ListUsersSort[keyof typeof ListUsersSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ListUsersSort = {
  name: 'name',
  '-name': '-name',
  email: 'email',
  '-email': '-email',
} as const;

export type GetInstallationParams = {
/**
 * @maxLength 100
 */
token: string;
};

export type GetInvitationParams = {
/**
 * @maxLength 100
 */
token: string;
};

export type ListProjectsParams = {
/**
 * @minimum 1
 * @maximum 1000000
 */
page?: number;
/**
 * @minimum 1
 * @maximum 200
 */
pageSize?: number;
/**
 * Words to look for, without regard to accents or case.
 * @maxLength 200
 */
q?: string;
status?: ProjectStatus;
convocatoriaId?: number;
/**
 * Only the caller's own.
 */
own?: boolean;
sort?: ListProjectsSort;
};

export type ListProjectsSort = typeof ListProjectsSort[keyof typeof ListProjectsSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ListProjectsSort = {
  title: 'title',
  '-title': '-title',
  status: 'status',
  '-status': '-status',
  registryNumber: 'registryNumber',
  '-registryNumber': '-registryNumber',
  requestedAmount: 'requestedAmount',
  '-requestedAmount': '-requestedAmount',
  submittedAt: 'submittedAt',
  '-submittedAt': '-submittedAt',
  createdAt: 'createdAt',
  '-createdAt': '-createdAt',
} as const;

export type UploadProjectFileBody = {
  file: Blob;
};

export type DownloadProjectFileParams = {
role?: Role;
};

export type ListSubsanacionesParams = {
/**
 * @minimum 1
 * @maximum 1000000
 */
page?: number;
/**
 * @minimum 1
 * @maximum 200
 */
pageSize?: number;
/**
 * Words to look for, without regard to accents or case.
 * @maxLength 200
 */
q?: string;
status?: SubsanacionStatus;
/**
 * Only those that await an answer or its verification.
 */
open?: boolean;
projectId?: number;
sort?: ListSubsanacionesSort;
};

export type ListSubsanacionesSort = typeof ListSubsanacionesSort[keyof typeof ListSubsanacionesSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ListSubsanacionesSort = {
  deadline: 'deadline',
  '-deadline': '-deadline',
  createdAt: 'createdAt',
  '-createdAt': '-createdAt',
  project: 'project',
  '-project': '-project',
} as const;

export type ListEvaluationsParams = {
/**
 * @minimum 1
 * @maximum 1000000
 */
page?: number;
/**
 * @minimum 1
 * @maximum 200
 */
pageSize?: number;
/**
 * Words to look for, without regard to accents or case.
 * @maxLength 200
 */
q?: string;
status?: EvaluationStatus;
convocatoriaId?: number;
projectId?: number;
/**
 * By default, the unsent ones first.
 */
sort?: ListEvaluationsSort;
};

export type ListEvaluationsSort = typeof ListEvaluationsSort[keyof typeof ListEvaluationsSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ListEvaluationsSort = {
  project: 'project',
  '-project': '-project',
  evaluator: 'evaluator',
  '-evaluator': '-evaluator',
  sentAt: 'sentAt',
  '-sentAt': '-sentAt',
} as const;

export type ListSeatsParams = {
/**
 * @minimum 1
 * @maximum 1000000
 */
page?: number;
/**
 * @minimum 1
 * @maximum 200
 */
pageSize?: number;
/**
 * Words to look for, without regard to accents or case.
 * @maxLength 200
 */
q?: string;
convocatoriaId?: number;
};

