import { AuditEntry } from './audit/audit-entry.entity.js';
import { ConvocatoriaFile } from './convocatorias/convocatoria-file.entity.js';
import { Convocatoria } from './convocatorias/convocatoria.entity.js';
import { FormVersion } from './convocatorias/form-version.entity.js';
import { LateApplicant } from './convocatorias/late-applicant.entity.js';
import { ProjectType } from './convocatorias/project-type.entity.js';
import { Rubric } from './convocatorias/rubric.entity.js';
import { JobRun } from './deadlines/job-run.entity.js';
import { ProjectTerm } from './deadlines/project-term.entity.js';
import { SentReminder } from './deadlines/reminder.entity.js';
import { Certificate } from './ejecucion/certificate.entity.js';
import { ConvocatoriaEvaluator } from './evaluations/convocatoria-evaluator.entity.js';
import { EvaluationRevision } from './evaluations/evaluation-revision.entity.js';
import { Evaluation } from './evaluations/evaluation.entity.js';
import { ReadingWaiver } from './evaluations/reading-waiver.entity.js';
import { Recusal } from './evaluations/recusal.entity.js';
import { DrawnDocument } from './files/drawn-document.entity.js';
import { FileJob } from './files/file-job.entity.js';
import { StoredFile } from './files/stored-file.entity.js';
import { Filing, FilingDraft } from './filings/filing.entity.js';
import { AiUsage } from './gara/ai-usage.entity.js';
import { AssistantProfile } from './gara/assistant-profile.entity.js';
import { ChatMessage } from './gara/chat-message.entity.js';
import { DraftReview } from './gara/draft-review.entity.js';
import { IndexedPassage } from './gara/indexed-passage.entity.js';
import { ProviderSetting } from './gara/provider-setting.entity.js';
import { CalendarChange } from './master-records/calendar-change.entity.js';
import { Calendar, Holiday } from './master-records/calendar.entity.js';
import { EducationalCenter } from './master-records/educational-center.entity.js';
import { ProfessionalFamily } from './master-records/professional-family.entity.js';
import { Reason } from './master-records/reason.entity.js';
import { MailPause } from './notifications/mail-pause.entity.js';
import { Mail } from './notifications/mail.entity.js';
import { Notice } from './notifications/notice.entity.js';
import { Attachment } from './proyectos/attachment.entity.js';
import { AwaitedCoauthor } from './proyectos/awaited-coauthor.entity.js';
import { Coauthor } from './proyectos/coauthor.entity.js';
import { EarlierText } from './proyectos/earlier-text.entity.js';
import { ProjectVersion } from './proyectos/project-version.entity.js';
import { ProjectWords } from './proyectos/project-words.entity.js';
import { Project } from './proyectos/project.entity.js';
import { RegistryCounter } from './proyectos/registry-counter.entity.js';
import { TeamLink } from './proyectos/team-link.entity.js';
import { WorkingCopy } from './proyectos/working-copy.entity.js';
import { Alegacion } from './resoluciones/alegacion.entity.js';
import { Award } from './resoluciones/award.entity.js';
import { CreditTransfer } from './resoluciones/credit-transfer.entity.js';
import { ListEntry, PublishedList } from './resoluciones/published-list.entity.js';
import { StruckLine } from './resoluciones/struck-line.entity.js';
import { Setting } from './settings/setting.entity.js';
import { Subsanacion, SubsanacionItem } from './subsanaciones/subsanacion.entity.js';
import { AccessLink } from './users/access-link.entity.js';
import { ApiToken } from './users/api-token.entity.js';
import { Attempt } from './users/attempt.entity.js';
import { FormerCenter } from './users/former-center.entity.js';
import { RegistrationCode } from './users/registration-code.entity.js';
import { SecondFactor } from './users/second-factor.entity.js';
import { SignIn } from './users/sign-in.entity.js';
import { UserSettings } from './users/user-settings.entity.js';
import { RoleAssignment, User } from './users/user.entity.js';

export const ENTITIES = [
  Setting,
  EducationalCenter,
  ProfessionalFamily,
  Calendar,
  Holiday,
  CalendarChange,
  Reason,
  User,
  RoleAssignment,
  SignIn,
  AccessLink,
  RegistrationCode,
  SecondFactor,
  UserSettings,
  FormerCenter,
  Attempt,
  Notice,
  Mail,
  MailPause,
  SentReminder,
  JobRun,
  AuditEntry,
  StoredFile,
  Convocatoria,
  Rubric,
  ProjectType,
  FormVersion,
  ConvocatoriaFile,
  LateApplicant,
  Project,
  Coauthor,
  AwaitedCoauthor,
  TeamLink,
  WorkingCopy,
  EarlierText,
  ProjectVersion,
  Attachment,
  RegistryCounter,
  Subsanacion,
  SubsanacionItem,
  Evaluation,
  EvaluationRevision,
  ConvocatoriaEvaluator,
  Recusal,
  ReadingWaiver,
  StruckLine,
  CreditTransfer,
  PublishedList,
  ListEntry,
  ProjectTerm,
  FilingDraft,
  Filing,
  Alegacion,
  Award,
  Certificate,
  ProjectWords,
  FileJob,
  DrawnDocument,
  ApiToken,
  AiUsage,
  AssistantProfile,
  ChatMessage,
  DraftReview,
  IndexedPassage,
  ProviderSetting,
];
