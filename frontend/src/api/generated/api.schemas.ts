/**
 * Generated from openapi.yaml by `npm run generate`. Do not edit.
 */
export interface HealthDto {
  status: string;
}

export type FileJobStatus = typeof FileJobStatus[keyof typeof FileJobStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const FileJobStatus = {
  queued: 'queued',
  running: 'running',
  done: 'done',
  failed: 'failed',
} as const;

export type FileFault = typeof FileFault[keyof typeof FileFault];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const FileFault = {
  missing: 'missing',
  altered: 'altered',
  orphaned: 'orphaned',
} as const;

export interface NamedDto {
  id: number;
  name: string;
}

/**
 * @nullable
 */
export type FileFindingDtoProject = NamedDto | null;

/**
 * @nullable
 */
export type FileFindingDtoConvocatoria = NamedDto | null;

export interface FileFindingDto {
  fault: FileFault;
  /** Its name in the store. */
  key: string;
  /**
   * As it was uploaded. Null for an orphan, and for a file of a draft or of anything else unsent.
   * @nullable
   */
  name: string | null;
  /** @nullable */
  project: FileFindingDtoProject;
  /** @nullable */
  convocatoria: FileFindingDtoConvocatoria;
  /** In Spanish: what was found. */
  detail: string;
}

export interface FileVerdictDto {
  /** The files that the database names. */
  checked: number;
  bytes: number;
  missing: number;
  altered: number;
  orphaned: number;
  /** The first 500 of each kind. */
  findings: FileFindingDto[];
}

/**
 * @nullable
 */
export type FileVerificationDtoResult = FileVerdictDto | null;

export interface FileVerificationDto {
  status: FileJobStatus;
  /** @nullable */
  result: FileVerificationDtoResult;
  id: number;
  /** Steps finished, of `total`. */
  done: number;
  total: number;
  requestedAt: string;
  /** @nullable */
  finishedAt: string | null;
  /**
   * Why it failed, in Spanish.
   * @nullable
   */
  failure: string | null;
}

export type StoreKind = typeof StoreKind[keyof typeof StoreKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const StoreKind = {
  folder: 'folder',
  s3: 's3',
} as const;

export interface StorageDto {
  kind: StoreKind;
  /**
   * The folder, or the bucket's address without its credentials. Only for an administrador.
   * @nullable
   */
  location: string | null;
  /**
   * Null where the store does not tell.
   * @nullable
   */
  freeBytes: number | null;
  /** What users have uploaded. */
  files: number;
  usedBytes: number;
  /**
   * In Spanish: set when the store is another portal's.
   * @nullable
   */
  warning: string | null;
}

export interface ProbeStepDto {
  label: string;
  /**
   * Null for a step that an earlier failure left untried.
   * @nullable
   */
  passed: boolean | null;
  /** @nullable */
  milliseconds: number | null;
  /**
   * In Spanish.
   * @nullable
   */
  problem: string | null;
}

export interface ProbeDto {
  passed: boolean;
  /** The size of the probe. */
  bytes: number;
  steps: ProbeStepDto[];
}

export type ScanStatus = typeof ScanStatus[keyof typeof ScanStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ScanStatus = {
  pending: 'pending',
  clean: 'clean',
  infected: 'infected',
  unscannable: 'unscannable',
} as const;

/**
 * Null for a file of no project, or one that was never submitted.
 * @nullable
 */
export type WithheldFileDtoProject = NamedDto | null;

export interface WithheldFileDto {
  status: ScanStatus;
  id: number;
  /**
   * The signature that matched or, in Spanish, why it could not be scanned.
   * @nullable
   */
  detail: string | null;
  /**
   * Null for a file that was never submitted.
   * @nullable
   */
  name: string | null;
  /**
   * Null for a file of no project, or one that was never submitted.
   * @nullable
   */
  project: WithheldFileDtoProject;
  uploadedBy: NamedDto;
  uploadedAt: string;
}

export interface AntivirusDto {
  /** Whether `CLAMD_URL` is set. */
  enabled: boolean;
  /** Whether clamd answers, and can be trusted. */
  answers: boolean;
  /**
   * In Spanish: why not. It is null if it can, or if there is no antivirus.
   * @nullable
   */
  fault: string | null;
  /** How many files are still to be scanned. */
  waiting: number;
  withheldCount: number;
  /** The latest 100 that are infected or could not be scanned. */
  withheld: WithheldFileDto[];
}

export type MailRhythm = typeof MailRhythm[keyof typeof MailRhythm];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const MailRhythm = {
  inmediato: 'inmediato',
  diario: 'diario',
  nunca: 'nunca',
} as const;

export interface NoticePreferencesDto {
  mail: MailRhythm;
  newConvocatorias: boolean;
}

export interface NoticePreferenceChangesDto {
  /** When what is not formal is mailed. Notifications, receipts and reminders always go at once. */
  mail?: MailRhythm;
  /** Whether to be told of each call that is published. */
  newConvocatorias?: boolean;
}

export interface NoticeDto {
  id: number;
  title: string;
  body: string;
  /** A path in the portal. Its `actuar` parameter names the role that the page needs. */
  link: string;
  createdAt: string;
  read: boolean;
}

export interface NoticePageDto {
  items: NoticeDto[];
  total: number;
}

export interface UnreadDto {
  unread: number;
}

export interface MailStateDto {
  /** Whether the portal has an SMTP server. */
  configured: boolean;
  queued: number;
  /** What was waiting in a restored backup. It is not counted in `queued`. */
  held: number;
  /**
   * Why mail is waiting, when the last attempt failed.
   * @nullable
   */
  problem: string | null;
  /** The problem stops every message, and not just one. */
  isPaused: boolean;
  /** The failed messages that the caller can queue again. */
  failed: number;
  /** The stamp of those messages, to send as `seen`. */
  stamp: string;
}

export interface TestMailDto {
  sent: boolean;
  message: string;
}

export type MailStatus = typeof MailStatus[keyof typeof MailStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const MailStatus = {
  queued: 'queued',
  sent: 'sent',
  failed: 'failed',
} as const;

export interface MailDto {
  status: MailStatus;
  id: number;
  recipient: string;
  subject: string;
  /** It is queued, but a restore has held it back. */
  isHeld: boolean;
  attempts: number;
  /** @nullable */
  lastError: string | null;
  createdAt: string;
  /** Whether its text can be read: it is waiting, and the portal has no SMTP server. */
  readable: boolean;
  /** It has failed, and can be queued again. */
  requeueable: boolean;
}

export interface MailPageDto {
  items: MailDto[];
  total: number;
}

export interface MailTextDto {
  text: string;
}

export interface HeldMailChoiceDto {
  /** True sends it, and false drops it. */
  send: boolean;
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

/**
 * Its word for the territory of a centre.
 */
export type TerritoryWord = typeof TerritoryWord[keyof typeof TerritoryWord];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const TerritoryWord = {
  Isla: 'Isla',
  Provincia: 'Provincia',
} as const;

export interface PortalDto {
  /** Its word for the territory of a centre. */
  territory: TerritoryWord;
  title: string;
  /** The IANA zone in which days begin and end. */
  zone: string;
  /** The portal's time, which the sample portal can move. */
  now: string;
  /** Whether it runs on sample data. */
  demo: boolean;
  /**
   * It changes with the logo. Null for the portal's own.
   * @nullable
   */
  logoId: number | null;
  /** Where to report an accessibility barrier. */
  contactEmail: string;
  sendsMail: boolean;
  /** Whether it offers single sign-on. */
  sso: boolean;
  /** An address of one of these can register with no code. Empty if the portal sends no mail. */
  registrationDomains: string[];
  /** The largest file that it takes. */
  attachmentBytes: number;
  /**
   * The notice of a recent general extension of terms.
   * @nullable
   */
  announcement: string | null;
}

export interface MaintenanceStateDto {
  enabled: boolean;
  /** @maxLength 1000 */
  message?: string;
  /** To send as `seen` with a change. */
  stamp: string;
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

export interface SettingsDto {
  territory: TerritoryWord;
  totpRoles: Role[];
  title: string;
  zone: string;
  contactEmail: string;
  registrationDomains: string[];
  tokenRequestsPerMinute: number;
  /** To send as `seen` with a change. */
  stamp: string;
}

export interface SettingsChangesDto {
  /** @maxLength 80 */
  title?: string;
  zone?: string;
  territory?: TerritoryWord;
  contactEmail?: string;
  /** Whoever holds one of these must use a second factor. */
  totpRoles?: Role[];
  /** An address of exactly one of these can register as presentador with no code, as in «educa.example.org». */
  registrationDomains?: string[];
  /**
   * How many requests each API token may make in a minute.
   * @minimum 10
   * @maximum 1000000
   */
  tokenRequestsPerMinute?: number;
}

export interface MaintenanceDto {
  enabled: boolean;
  /** @maxLength 1000 */
  message?: string;
}

export interface JobRunDto {
  ranAt: string;
  /** How many notices it queued. */
  notices: number;
  failed: boolean;
}

/**
 * @nullable
 */
export type DeadlineJobDtoLastRun = JobRunDto | null;

export interface DeadlineJobDto {
  /** How many days before a deadline each reminder goes. */
  reminderDays: number[];
  /**
   * The hour, in the portal's zone, from which the day's digest goes.
   * @minimum 0
   * @maximum 23
   */
  digestHour: number;
  /** @nullable */
  lastRun: DeadlineJobDtoLastRun;
  /** To send as `seen` with a change. */
  stamp: string;
}

export interface ReminderSettingsDto {
  /** How many days before a deadline each reminder goes. */
  reminderDays: number[];
  /**
   * The hour, in the portal's zone, from which the day's digest goes.
   * @minimum 0
   * @maximum 23
   */
  digestHour: number;
}

export interface GeneralExtensionDto {
  /** The day on which the outage began. Terms that have ended since are extended too. */
  since: string;
  /**
   * @minimum 1
   * @maximum 30
   */
  workingDays: number;
  /**
   * Published on every page for two weeks.
   * @maxLength 1000
   */
  notice: string;
  /** Only counts what would move. */
  dryRun?: boolean;
}

export interface MovedTermsDto {
  calls: number;
  lateApplicants: number;
  subsanaciones: number;
  /** Calls whose day for evaluations has moved. */
  evaluations: number;
  /** Owners' terms to gather endorsements, to object, to accept or to justify. */
  resoluciones: number;
  /** The stamp of a dry run. Send it as `seen` with the real one. */
  stamp: string;
}

export interface TermMoveDto {
  /** Its last day now. */
  from: string;
  to: string;
  projectId: number;
  projectTitle: string;
  /** What the term is for, as in «subsanar». */
  act: string;
}

export interface TermMovesDto {
  /** The first 200. */
  moves: TermMoveDto[];
  total: number;
  /** To send as `seenTerms` with the change. It is `none` when no term moves. */
  stamp: string;
}

export interface CalendarChangeDto {
  id: number;
  madeAt: string;
  summary: string;
  /** How many running terms it moved. */
  movedTerms: number;
  /** @nullable */
  undoneAt: string | null;
}

export interface CalendarChangePageDto {
  items: CalendarChangeDto[];
  total: number;
}

export interface UndoPreviewDto {
  /** What would be put back in the calendars, in words. */
  steps: string[];
  terms: TermMovesDto;
  /** How many of the terms that the change moved would stay as they are. */
  keptTerms: number;
  /** To send as `seen` when undoing it. */
  stamp: string;
}

export interface HolidayDto {
  day: string;
  id: number;
  name: string;
}

export interface CalendarDto {
  id: number;
  name: string;
  /**
   * The calendar whose holidays also apply.
   * @nullable
   */
  parentId: number | null;
  /** The calendar's own holidays, without its parent's. */
  holidays: HolidayDto[];
  /** The years in which its region has holidays. In any other, a deadline is provisional. */
  loadedYears: number[];
}

export interface ManagedHolidayDto {
  day: string;
  id: number;
  name: string;
  /** To send as `seen` when changing or deleting it. */
  stamp: string;
}

export interface ManagedCalendarDto {
  id: number;
  name: string;
  /**
   * The calendar whose holidays also apply.
   * @nullable
   */
  parentId: number | null;
  /** The years in which its region has holidays. In any other, a deadline is provisional. */
  loadedYears: number[];
  /** The calendar's own holidays, without its parent's. */
  holidays: ManagedHolidayDto[];
  isActive: boolean;
  /** A call or another calendar depends on it, so it cannot be deleted. */
  inUse: boolean;
  /** To send as `seen` when changing or deleting it. */
  stamp: string;
  /** The calendars that it extends, from its parent up to its region. */
  ancestorIds: number[];
}

export interface CalendarInputDto {
  /** An inactive record is no longer offered. Absent, it stays as it is. */
  isActive?: boolean;
  /** @maxLength 200 */
  name: string;
  /** @nullable */
  parentId?: number | null;
}

export interface SavedRecordDto {
  id: number;
}

/**
 * A record in use is deactivated.
 */
export type RemovalOutcome = typeof RemovalOutcome[keyof typeof RemovalOutcome];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const RemovalOutcome = {
  deleted: 'deleted',
  deactivated: 'deactivated',
} as const;

export interface RemovalDto {
  /** A record in use is deactivated. */
  outcome: RemovalOutcome;
}

export interface HolidayInputDto {
  day: string;
  /** @maxLength 200 */
  name: string;
}

export interface ImportChangeDto {
  row: number;
  isNew: boolean;
  /** The record as it was understood. */
  summary: string;
}

export interface ImportErrorDto {
  /** The row as a spreadsheet numbers it. Zero means the whole file, and cannot be skipped. */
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

export interface HolidayImportResultDto {
  /** The running terms that the import moves, or would move. */
  terms: TermMovesDto;
  /** Whether it was carried out. If not, the counts say what the valid rows would do. */
  applied: boolean;
  created: number;
  updated: number;
  unchanged: number;
  /** The first 100. */
  changes: ImportChangeDto[];
  /** The first 1,000. */
  errors: ImportErrorDto[];
  errorCount: number;
  /** The first 100 rows that the file itself rules out, such as a suspended account or a working day. */
  leftOut: ImportErrorDto[];
  leftOutCount: number;
  headers: string[];
  columns: ImportColumnDto[];
  /**
   * The sheet that was read, of a workbook.
   * @nullable
   */
  sheet: string | null;
  sheets: string[];
}

export type TableFormat = typeof TableFormat[keyof typeof TableFormat];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const TableFormat = {
  csv: 'csv',
  xlsx: 'xlsx',
} as const;

/**
 * @nullable
 */
export type CenterDtoOwnership = typeof CenterDtoOwnership[keyof typeof CenterDtoOwnership] | null;


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const CenterDtoOwnership = {
  publico: 'publico',
  concertado: 'concertado',
  privado: 'privado',
} as const;

export interface CenterDto {
  /** @nullable */
  ownership: CenterDtoOwnership;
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

/**
 * @nullable
 */
export type ManagedCenterDtoOwnership = typeof ManagedCenterDtoOwnership[keyof typeof ManagedCenterDtoOwnership] | null;


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ManagedCenterDtoOwnership = {
  publico: 'publico',
  concertado: 'concertado',
  privado: 'privado',
} as const;

export interface ManagedCenterDto {
  /** @nullable */
  ownership: ManagedCenterDtoOwnership;
  code: string;
  /** @nullable */
  municipality: string | null;
  /** @nullable */
  island: string | null;
  /** @nullable */
  province: string | null;
  id: number;
  name: string;
  /**
   * Its official address. Only staff get it.
   * @nullable
   */
  email: string | null;
  isActive: boolean;
  /** Something refers to it, so it cannot be deleted. Always false for those who cannot manage it. */
  inUse: boolean;
  /** To send as `seen` when changing or deleting it. */
  stamp: string;
}

export interface CenterPageDto {
  items: ManagedCenterDto[];
  total: number;
}

/**
 * @nullable
 */
export type CenterInputDtoOwnership = typeof CenterInputDtoOwnership[keyof typeof CenterInputDtoOwnership] | null;


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const CenterInputDtoOwnership = {
  publico: 'publico',
  concertado: 'concertado',
  privado: 'privado',
} as const;

export interface CenterInputDto {
  /** An inactive record is no longer offered. Absent, it stays as it is. */
  isActive?: boolean;
  /** @maxLength 20 */
  code: string;
  /** @maxLength 200 */
  name: string;
  /**
   * @maxLength 200
   * @nullable
   */
  municipality?: string | null;
  /**
   * @maxLength 200
   * @nullable
   */
  island?: string | null;
  /**
   * @maxLength 200
   * @nullable
   */
  province?: string | null;
  /**
   * Links to endorse in the centre's name are mailed here. Null removes it.
   * @nullable
   */
  email?: string | null;
  /** @nullable */
  ownership?: CenterInputDtoOwnership;
}

export interface ImportResultDto {
  /** Whether it was carried out. If not, the counts say what the valid rows would do. */
  applied: boolean;
  created: number;
  updated: number;
  unchanged: number;
  /** The first 100. */
  changes: ImportChangeDto[];
  /** The first 1,000. */
  errors: ImportErrorDto[];
  errorCount: number;
  /** The first 100 rows that the file itself rules out, such as a suspended account or a working day. */
  leftOut: ImportErrorDto[];
  leftOutCount: number;
  headers: string[];
  columns: ImportColumnDto[];
  /**
   * The sheet that was read, of a workbook.
   * @nullable
   */
  sheet: string | null;
  sheets: string[];
}

export interface FamilyDto {
  id: number;
  name: string;
  code: string;
}

export interface ManagedFamilyDto {
  id: number;
  name: string;
  code: string;
  isActive: boolean;
  /** Something refers to it, so it cannot be deleted. */
  inUse: boolean;
  /** To send as `seen` when changing or deleting it. */
  stamp: string;
}

export interface FamilyInputDto {
  /** An inactive record is no longer offered. Absent, it stays as it is. */
  isActive?: boolean;
  /** @maxLength 20 */
  code: string;
  /** @maxLength 200 */
  name: string;
}

export interface InactiveRecordsDto {
  centers: NamedDto[];
  families: NamedDto[];
  calendars: NamedDto[];
}

export type ReasonKind = typeof ReasonKind[keyof typeof ReasonKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ReasonKind = {
  subsanacion: 'subsanacion',
  exclusion: 'exclusion',
} as const;

export interface ReasonRecordDto {
  kind: ReasonKind;
  id: number;
  code: string;
  title: string;
  /** What the applicant reads. */
  text: string;
  isActive: boolean;
}

export interface ManagedReasonDto {
  kind: ReasonKind;
  id: number;
  code: string;
  title: string;
  /** What the applicant reads. */
  text: string;
  isActive: boolean;
  /** It has been cited, so it cannot be deleted. */
  inUse: boolean;
  /** To send as `seen` when changing or deleting it. */
  stamp: string;
}

export interface ReasonInputDto {
  /** An inactive record is no longer offered. Absent, it stays as it is. */
  isActive?: boolean;
  kind: ReasonKind;
  /** @maxLength 20 */
  code: string;
  /** @maxLength 200 */
  title: string;
  /** @maxLength 2000 */
  text: string;
}

export type AccountStatus = typeof AccountStatus[keyof typeof AccountStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const AccountStatus = {
  active: 'active',
  invited: 'invited',
  deactivated: 'deactivated',
} as const;

export type EmailStatus = typeof EmailStatus[keyof typeof EmailStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const EmailStatus = {
  unverified: 'unverified',
  pending: 'pending',
  changed: 'changed',
  verified: 'verified',
} as const;

export interface SsoLinkDto {
  /**
   * The address that the provider gave last, which may not be the account's.
   * @nullable
   */
  email: string | null;
  linkedAt: string;
}

/**
 * @nullable
 */
export type TwinDtoEmailVouchedBy = typeof TwinDtoEmailVouchedBy[keyof typeof TwinDtoEmailVouchedBy] | null;


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const TwinDtoEmailVouchedBy = {
  administrador: 'administrador',
  coordinador: 'coordinador',
} as const;

/**
 * @nullable
 */
export type TwinDtoCenter = NamedDto | null;

export interface TwinDto {
  /**
   * The first of `roles`. It never authorises anything.
   * @nullable
   */
  role: string | null;
  /** The active ones, in order of precedence. */
  roles: Role[];
  status: AccountStatus;
  emailStatus: EmailStatus;
  /** @nullable */
  emailVouchedBy: TwinDtoEmailVouchedBy;
  /** Those that it owns, drafts included. */
  projectCount: number;
  evaluationCount: number;
  /** @nullable */
  center: TwinDtoCenter;
  expertiseFamilyIds: number[];
  /** Whether the caller's role is above all of this user's. */
  manageable: boolean;
  /** Whether the caller can vouch for the address, and would add something by it. */
  emailConfirmable: boolean;
  /** Whether the caller can replace the address. */
  emailCorrectable: boolean;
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
  /** The address was proved by a mailed link, or by the single sign-on provider. */
  emailVerified: boolean;
  /** By a mailed link, or by staff. Only then does it bring teams, co-authorship and certificates. */
  emailProved: boolean;
  /** False when the address is another account's, and this one gets no mail. */
  holdsEmail: boolean;
  totpEnabled: boolean;
  /** One of their roles requires a second factor. */
  totpRequired: boolean;
  /** They head a centre today. It is given only for the caller's own account. */
  isHead?: boolean;
  /** They sit on the committee of a call that is under way. Only the caller's own account says so. */
  sitsOnCommittee?: boolean;
  /** False for an account that only single sign-on opens. Only the caller's own account says so. */
  hasPassword?: boolean;
  /** Its identity at the single sign-on provider. It is given only for the caller's own account. */
  sso?: SsoLinkDto;
  /** To send as `seen` with a change to it. */
  stamp: string;
}

export interface TwinsDto {
  email: string;
  /** The one that has the address for now comes first. */
  accounts: TwinDto[];
  /** To send as `seen` when settling them. */
  stamp: string;
}

/**
 * @nullable
 */
export type ManagedUserDtoEmailVouchedBy = typeof ManagedUserDtoEmailVouchedBy[keyof typeof ManagedUserDtoEmailVouchedBy] | null;


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ManagedUserDtoEmailVouchedBy = {
  administrador: 'administrador',
  coordinador: 'coordinador',
} as const;

/**
 * @nullable
 */
export type ManagedUserDtoCenter = NamedDto | null;

export interface ManagedUserDto {
  /**
   * The first of `roles`. It never authorises anything.
   * @nullable
   */
  role: string | null;
  /** The active ones, in order of precedence. */
  roles: Role[];
  status: AccountStatus;
  emailStatus: EmailStatus;
  /** @nullable */
  emailVouchedBy: ManagedUserDtoEmailVouchedBy;
  /** @nullable */
  center: ManagedUserDtoCenter;
  expertiseFamilyIds: number[];
  /** Whether the caller's role is above all of this user's. */
  manageable: boolean;
  /** Whether the caller can vouch for the address, and would add something by it. */
  emailConfirmable: boolean;
  /** Whether the caller can replace the address. */
  emailCorrectable: boolean;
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
  /** The address was proved by a mailed link, or by the single sign-on provider. */
  emailVerified: boolean;
  /** By a mailed link, or by staff. Only then does it bring teams, co-authorship and certificates. */
  emailProved: boolean;
  /** False when the address is another account's, and this one gets no mail. */
  holdsEmail: boolean;
  totpEnabled: boolean;
  /** One of their roles requires a second factor. */
  totpRequired: boolean;
  /** They head a centre today. It is given only for the caller's own account. */
  isHead?: boolean;
  /** They sit on the committee of a call that is under way. Only the caller's own account says so. */
  sitsOnCommittee?: boolean;
  /** False for an account that only single sign-on opens. Only the caller's own account says so. */
  hasPassword?: boolean;
  /** Its identity at the single sign-on provider. It is given only for the caller's own account. */
  sso?: SsoLinkDto;
  /** To send as `seen` with a change to it. */
  stamp: string;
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
  /** Another account had typed the address without proving it, and has lost it. */
  displaced?: NamedDto;
}

export interface UserChangesDto {
  /** Every role that the account is to hold. */
  roles?: Role[];
  /** @nullable */
  educationalCenterId?: number | null;
  expertiseFamilyIds?: number[];
  isActive?: boolean;
}

export interface AftermathDto {
  /** In Spanish. */
  notes: string[];
  /** It replaces the invitation that was waiting, whose links no longer work. */
  invitation?: InvitationDto;
}

/**
 * @nullable
 */
export type ChangedUserDtoEmailVouchedBy = typeof ChangedUserDtoEmailVouchedBy[keyof typeof ChangedUserDtoEmailVouchedBy] | null;


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ChangedUserDtoEmailVouchedBy = {
  administrador: 'administrador',
  coordinador: 'coordinador',
} as const;

/**
 * @nullable
 */
export type ChangedUserDtoCenter = NamedDto | null;

export interface ChangedUserDto {
  /**
   * The first of `roles`. It never authorises anything.
   * @nullable
   */
  role: string | null;
  /** The active ones, in order of precedence. */
  roles: Role[];
  status: AccountStatus;
  emailStatus: EmailStatus;
  /** @nullable */
  emailVouchedBy: ChangedUserDtoEmailVouchedBy;
  /** @nullable */
  center: ChangedUserDtoCenter;
  expertiseFamilyIds: number[];
  /** Whether the caller's role is above all of this user's. */
  manageable: boolean;
  /** Whether the caller can vouch for the address, and would add something by it. */
  emailConfirmable: boolean;
  /** Whether the caller can replace the address. */
  emailCorrectable: boolean;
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
  /** The address was proved by a mailed link, or by the single sign-on provider. */
  emailVerified: boolean;
  /** By a mailed link, or by staff. Only then does it bring teams, co-authorship and certificates. */
  emailProved: boolean;
  /** False when the address is another account's, and this one gets no mail. */
  holdsEmail: boolean;
  totpEnabled: boolean;
  /** One of their roles requires a second factor. */
  totpRequired: boolean;
  /** They head a centre today. It is given only for the caller's own account. */
  isHead?: boolean;
  /** They sit on the committee of a call that is under way. Only the caller's own account says so. */
  sitsOnCommittee?: boolean;
  /** False for an account that only single sign-on opens. Only the caller's own account says so. */
  hasPassword?: boolean;
  /** Its identity at the single sign-on provider. It is given only for the caller's own account. */
  sso?: SsoLinkDto;
  /** To send as `seen` with a change to it. */
  stamp: string;
  aftermath: AftermathDto;
}

export interface AddressDto {
  email: string;
}

/**
 * The `stamp` of each row as the user saw it, by id. A changed row is refused.
 */
export type BulkUserChangesDtoSeen = {[key: string]: string};

export interface BulkUserChangesDto {
  userIds: number[];
  /** Besides the roles that each already holds. */
  addRole?: Role;
  isActive?: boolean;
  /** Vouches for the address that each has. It cannot go with another change. */
  confirmEmail?: boolean;
  /** The `stamp` of each row as the user saw it, by id. A changed row is refused. */
  seen: BulkUserChangesDtoSeen;
}

export interface BulkRefusalDto {
  id: number;
  /** Why not, in Spanish. */
  message: string;
}

export interface BulkResultDto {
  /** The ids on which it was done. */
  done: number[];
  refused: BulkRefusalDto[];
}

export interface RoleAssignmentDto {
  role: Role;
  id: number;
  isActive: boolean;
}

export type CodeStatus = typeof CodeStatus[keyof typeof CodeStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const CodeStatus = {
  valid: 'valid',
  used_up: 'used_up',
  expired: 'expired',
  revoked: 'revoked',
} as const;

/**
 * @nullable
 */
export type RegistrationCodeDtoCenter = NamedDto | null;

export interface RegistrationCodeDto {
  role: Role;
  status: CodeStatus;
  id: number;
  label: string;
  uses: number;
  maxUses: number;
  expiresAt: string;
  /** @nullable */
  center: RegistrationCodeDtoCenter;
}

export interface CodePageDto {
  items: RegistrationCodeDto[];
  total: number;
}

export type CreateCodeDtoRole = typeof CreateCodeDtoRole[keyof typeof CreateCodeDtoRole];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const CreateCodeDtoRole = {
  coordinador: 'coordinador',
  evaluador: 'evaluador',
  presentador: 'presentador',
  visitante: 'visitante',
  corrector: 'corrector',
} as const;

export interface CreateCodeDto {
  /**
   * What it is for.
   * @maxLength 120
   */
  label: string;
  role: CreateCodeDtoRole;
  /** @nullable */
  educationalCenterId?: number | null;
  /**
   * @minimum 1
   * @maximum 10000
   */
  maxUses: number;
  /** Its last day. */
  expiresOn: string;
}

export interface IssuedCodeDto {
  id: number;
  /** It cannot be read again. */
  code: string;
  /** The registration page, with the code filled in. */
  url: string;
}

export interface ImportedInvitationDto {
  userId: number;
  /** The one-use link. It cannot be read again. */
  url: string;
  expiresAt: string;
  /** Another account had typed the address without proving it, and has lost it. */
  displaced?: NamedDto;
  email: string;
}

export interface UserImportResultDto {
  /** Whether it was carried out. If not, the counts say what the valid rows would do. */
  applied: boolean;
  created: number;
  updated: number;
  unchanged: number;
  /** The first 100. */
  changes: ImportChangeDto[];
  /** The first 1,000. */
  errors: ImportErrorDto[];
  errorCount: number;
  /** The first 100 rows that the file itself rules out, such as a suspended account or a working day. */
  leftOut: ImportErrorDto[];
  leftOutCount: number;
  headers: string[];
  columns: ImportColumnDto[];
  /**
   * The sheet that was read, of a workbook.
   * @nullable
   */
  sheet: string | null;
  sheets: string[];
  /** One for each account that was made, or whose invitation was replaced. */
  invitations: ImportedInvitationDto[];
}

export interface RoleCountDto {
  role: Role;
  /** Active accounts that hold it. */
  users: number;
}

export interface PermissionDto {
  roles: Role[];
  name: string;
  description: string;
}

export interface MatrixDto {
  roles: RoleCountDto[];
  permissions: PermissionDto[];
}

export interface SessionDto {
  user: NamedDto;
  id: number;
  address: string;
  userAgent: string;
  startedAt: string;
  lastActiveAt: string;
  /** It is the caller's own, the one in use. */
  current: boolean;
}

export interface SessionPageDto {
  items: SessionDto[];
  total: number;
}

export interface HeldTokenDto {
  role: Role;
  id: number;
  user: NamedDto;
  name: string;
  readOnly: boolean;
  createdAt: string;
  expiresAt: string;
  /** @nullable */
  lastUsedAt: string | null;
}

export interface HeldTokenPageDto {
  items: HeldTokenDto[];
  total: number;
}

/**
 * Null for the command line, a job, or someone who was not signed in.
 * @nullable
 */
export type AuditEntryDtoActor = NamedDto | null;

/**
 * The person whom it affects.
 * @nullable
 */
export type AuditEntryDtoAbout = NamedDto | null;

/**
 * @nullable
 */
export type AuditEntryDtoProject = NamedDto | null;

export interface AuditEntryDto {
  id: number;
  at: string;
  /**
   * Null for the command line, a job, or someone who was not signed in.
   * @nullable
   */
  actor: AuditEntryDtoActor;
  /** @nullable */
  role: string | null;
  /**
   * The person whom it affects.
   * @nullable
   */
  about: AuditEntryDtoAbout;
  /** @nullable */
  project: AuditEntryDtoProject;
  /** @nullable */
  note: string | null;
  action: string;
  description: string;
}

export interface AuditPageDto {
  items: AuditEntryDto[];
  total: number;
}

export interface AuditActionDto {
  action: string;
  description: string;
}

export interface CredentialsDto {
  /**
   * The username, or the account's e-mail address.
   * @maxLength 254
   */
  username: string;
  /** @maxLength 1024 */
  password: string;
  /**
   * From the user's authenticator app, or a recovery code. Only for accounts with a second factor.
   * @maxLength 60
   */
  code?: string;
}

export interface UserDto {
  /**
   * The first of `roles`. It never authorises anything.
   * @nullable
   */
  role: string | null;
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
  /** The address was proved by a mailed link, or by the single sign-on provider. */
  emailVerified: boolean;
  /** By a mailed link, or by staff. Only then does it bring teams, co-authorship and certificates. */
  emailProved: boolean;
  /** False when the address is another account's, and this one gets no mail. */
  holdsEmail: boolean;
  totpEnabled: boolean;
  /** One of their roles requires a second factor. */
  totpRequired: boolean;
  /** They head a centre today. It is given only for the caller's own account. */
  isHead?: boolean;
  /** They sit on the committee of a call that is under way. Only the caller's own account says so. */
  sitsOnCommittee?: boolean;
  /** False for an account that only single sign-on opens. Only the caller's own account says so. */
  hasPassword?: boolean;
  /** Its identity at the single sign-on provider. It is given only for the caller's own account. */
  sso?: SsoLinkDto;
  /** To send as `seen` with a change to it. */
  stamp: string;
}

export interface SignedInDto {
  user: UserDto;
}

export interface InstallStateDto {
  /** When there is one, the link can also recover an existing account. */
  hasAdministrador: boolean;
}

export interface InstallDto {
  /** @maxLength 100 */
  token: string;
  /** @maxLength 128 */
  password: string;
  /** @maxLength 40 */
  username: string;
  /** @maxLength 100 */
  firstName: string;
  /** @maxLength 100 */
  lastName: string;
  email: string;
}

export interface InviteeDto {
  firstName: string;
  email: string;
  /** The one that they chose, if they tried to register with a code while invited. */
  username?: string;
}

export interface AcceptInvitationDto {
  /** @maxLength 100 */
  token: string;
  /** @maxLength 128 */
  password: string;
  /** @maxLength 40 */
  username: string;
}

export interface CodeDto {
  /** @maxLength 100 */
  code: string;
}

/**
 * @nullable
 */
export type CodeOfferDtoCenter = NamedDto | null;

export interface CodeOfferDto {
  role: Role;
  /** @nullable */
  center: CodeOfferDtoCenter;
}

export interface RegisterDto {
  /** @maxLength 100 */
  firstName: string;
  /** @maxLength 100 */
  lastName: string;
  email: string;
  /** @maxLength 128 */
  password: string;
  /** @maxLength 40 */
  username: string;
  /**
   * An address of one of the portal's `registrationDomains` needs none.
   * @maxLength 100
   */
  code?: string;
}

export interface RegisteredDto {
  /** Whether the address must be verified before signing in. Not on a portal with no mail. */
  mustVerify: boolean;
}

export interface TokenDto {
  /** @maxLength 100 */
  token: string;
}

export interface ResetPasswordDto {
  /** @maxLength 100 */
  token: string;
  /** @maxLength 128 */
  password: string;
}

export interface SsoLoginDto {
  /**
   * From the user's authenticator app, or a recovery code. Only for accounts with a second factor.
   * @maxLength 60
   */
  code?: string;
  /**
   * The token of an invitation's link, to open that account.
   * @maxLength 100
   */
  invitation?: string;
  /**
   * Refuses any account but this one, for a page that holds its user's unsaved work.
   * @maxLength 254
   */
  username?: string;
}

export interface SetUpStepDto {
  title: string;
  hint: string;
  done: boolean;
  /**
   * The page where it is done. Null until an earlier step is.
   * @nullable
   */
  path: string | null;
  button: string;
}

export type Unit = typeof Unit[keyof typeof Unit];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const Unit = {
  count: 'count',
  cents: 'cents',
  percent: 'percent',
  days: 'days',
} as const;

export interface FigureDto {
  unit: Unit;
  value: number;
  key: string;
  label: string;
}

export interface RecentListDto {
  convocatoria: NamedDto;
  number: number;
  title: string;
  publishedAt: string;
}

export interface OverviewDto {
  /** For an administrador, until the first call is published. */
  setUp: SetUpStepDto[];
  /** The figures of the role in use. */
  figures: FigureDto[];
  /** The last list of each of the calls that have published most recently. */
  lists: RecentListDto[];
}

export interface StatsDto {
  /** Files that the caller can open. */
  documents: number;
  /** Zero for those who do not manage accounts. */
  totalUsers: number;
  totalEvaluations: number;
  /** The same as `submittedProjects`. */
  aiProfiles: number;
  /** Projects that are not drafts. */
  submittedProjects: number;
}

export interface TotalDto {
  unit: Unit;
  /** @nullable */
  value: number | null;
  /**
   * The value in the call that it is compared with.
   * @nullable
   */
  previous: number | null;
  key: string;
  label: string;
}

export type ChartKey = typeof ChartKey[keyof typeof ChartKey];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ChartKey = {
  funnel: 'funnel',
  stages: 'stages',
  types: 'types',
  families: 'families',
  islands: 'islands',
  centers: 'centers',
  scores: 'scores',
  subsanaciones: 'subsanaciones',
  calls: 'calls',
  payments: 'payments',
  indicators: 'indicators',
} as const;

export interface MeasureDto {
  unit: Unit;
  key: string;
  label: string;
}

/**
 * By the key of each measure.
 */
export type ChartRowDtoValues = {[key: string]: number | null};

export interface ChartRowDto {
  /** By the key of each measure. */
  values: ChartRowDtoValues;
  label: string;
  /** The page that lists its projects, where there is one. */
  path?: string;
}

export interface ChartDto {
  key: ChartKey;
  title: string;
  /** In Spanish: what is counted, and how. */
  method: string;
  /** What each row is. */
  subject: string;
  measures: MeasureDto[];
  /** The keys of the measures to draw. The table has them all. */
  drawn: string[];
  rows: ChartRowDto[];
}

export interface ReportChoicesDto {
  /** Newest first. */
  calls: NamedDto[];
  projectTypes: string[];
  families: string[];
  islands: string[];
}

/**
 * @nullable
 */
export type ReportDtoComparedWith = NamedDto | null;

export interface ReportDto {
  /** It is drawn from the published lists alone. */
  publishedOnly: boolean;
  /** Some of its awards are still a provisional list's proposal. */
  includesProposals: boolean;
  /** The caller competes in one of its calls, and so gets only that call's published scores. */
  withholdsScores: boolean;
  /** @nullable */
  comparedWith: ReportDtoComparedWith;
  totals: TotalDto[];
  charts: ChartDto[];
  choices: ReportChoicesDto;
}

export interface RecordZipDto {
  name: string;
  size: number;
  sha256: string;
  /** How many files it holds. */
  files: number;
  /** In Spanish: what is missing from it or altered. The first 50; its LEEME.txt has them all. */
  problems: string[];
}

/**
 * @nullable
 */
export type CallRecordDtoResult = RecordZipDto | null;

export interface CallRecordDto {
  status: FileJobStatus;
  convocatoria: NamedDto;
  /** @nullable */
  result: CallRecordDtoResult;
  /**
   * When the portal deletes it.
   * @nullable
   */
  expiresAt: string | null;
  id: number;
  /** Steps finished, of `total`. */
  done: number;
  total: number;
  requestedAt: string;
  /** @nullable */
  finishedAt: string | null;
  /**
   * Why it failed, in Spanish.
   * @nullable
   */
  failure: string | null;
}

export interface StartRecordDto {
  convocatoriaId: number;
}

export interface VerifiedFactDto {
  label: string;
  value: string;
}

export interface VerifiedDocumentDto {
  /** What kind of document it is, in Spanish. */
  title: string;
  convocatoria: string;
  facts: VerifiedFactDto[];
  /**
   * In Spanish: what has replaced or voided it since it was issued. Null while it stands.
   * @nullable
   */
  caveat: string | null;
  /** It has been revoked, and proves nothing any more. */
  revoked?: boolean;
  issuedAt: string;
  /** SHA-256 of its content. */
  digest: string;
}

export type TaskKind = typeof TaskKind[keyof typeof TaskKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const TaskKind = {
  restore_files: 'restore_files',
  mend_backups: 'mend_backups',
  mend_antivirus: 'mend_antivirus',
  mend_webhooks: 'mend_webhooks',
  settle_twins: 'settle_twins',
  import_centers: 'import_centers',
  invite_users: 'invite_users',
  create_call: 'create_call',
  load_holidays: 'load_holidays',
  publish_call: 'publish_call',
  finish_draft: 'finish_draft',
  submit_changes: 'submit_changes',
  admit_projects: 'admit_projects',
  endorse: 'endorse',
  gather_endorsements: 'gather_endorsements',
  face_refusal: 'face_refusal',
  decide_endorsement: 'decide_endorsement',
  answer_subsanacion: 'answer_subsanacion',
  reformulate_budget: 'reformulate_budget',
  decide_extension: 'decide_extension',
  overdue_subsanacion: 'overdue_subsanacion',
  verify_subsanacion: 'verify_subsanacion',
  issue_round: 'issue_round',
  validate_merits: 'validate_merits',
  evaluate: 'evaluate',
  confirm_reading: 'confirm_reading',
  assign_evaluators: 'assign_evaluators',
  review_ranking: 'review_ranking',
  review_result: 'review_result',
  answer_alegacion: 'answer_alegacion',
  correct_provisional: 'correct_provisional',
  publish_final: 'publish_final',
  accept_award: 'accept_award',
  lapsed_acceptance: 'lapsed_acceptance',
  offer_credit: 'offer_credit',
  update_resolution: 'update_resolution',
  study_table: 'study_table',
  decide_change: 'decide_change',
  send_delivery: 'send_delivery',
  overdue_delivery: 'overdue_delivery',
  review_delivery: 'review_delivery',
  set_justification_day: 'set_justification_day',
  justify_award: 'justify_award',
  overdue_justification: 'overdue_justification',
  review_justification: 'review_justification',
  pay_awards: 'pay_awards',
  refund_award: 'refund_award',
  record_refunds: 'record_refunds',
  overdue_refund: 'overdue_refund',
  confirm_certificates: 'confirm_certificates',
  answer_authors: 'answer_authors',
  answer_staff: 'answer_staff',
  answer_questions: 'answer_questions',
  approve_card: 'approve_card',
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
  /** Its notice has not been opened, and opening it will bring the deadline forward. */
  latestPossible?: boolean;
}

/**
 * @nullable
 */
export type TaskDtoDeadline = DeadlineDto | null;

export interface TaskDto {
  kind: TaskKind;
  /**
   * The call, project, subsanación or evaluation that it is about.
   * @nullable
   */
  subjectId: number | null;
  title: string;
  detail: string;
  /** @nullable */
  deadline: TaskDtoDeadline;
  /** Its kind, in Spanish. */
  label: string;
  /** The verb on its button. */
  action: string;
  /** The page where it is done. */
  path: string;
}

export interface TaskPageDto {
  items: TaskDto[];
  /** How many tasks match the search, on all the pages. */
  total: number;
}

export interface PhaseCountsDto {
  admision: number;
  evaluacion: number;
  clasificacion: number;
  resolucion: number;
  ayudas: number;
  ejecucion: number;
  cierre: number;
}

/**
 * @nullable
 */
export type FirstTaskDtoDeadline = DeadlineDto | null;

export interface FirstTaskDto {
  kind: TaskKind;
  /**
   * The call, project, subsanación or evaluation that it is about.
   * @nullable
   */
  subjectId: number | null;
  title: string;
  detail: string;
  /** @nullable */
  deadline: FirstTaskDtoDeadline;
  /** Its kind, in Spanish. */
  label: string;
  /** The verb on its button. */
  action: string;
  /** The page where it is done. */
  path: string;
  /** How many tasks of its kind there are, this one included. */
  count: number;
}

export interface ProgressDto {
  projects: PhaseCountsDto;
  /** The first of each kind of task that the caller has in the call, in the dashboard's order. */
  tasks: FirstTaskDto[];
}

export type ExportedList = typeof ExportedList[keyof typeof ExportedList];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExportedList = {
  users: 'users',
  'registration-codes': 'registration-codes',
  sessions: 'sessions',
  tokens: 'tokens',
  audit: 'audit',
  mail: 'mail',
  centers: 'centers',
  families: 'families',
  reasons: 'reasons',
  holidays: 'holidays',
  convocatorias: 'convocatorias',
  notifications: 'notifications',
  proyectos: 'proyectos',
  endorsements: 'endorsements',
  'subsanation-requests': 'subsanation-requests',
  merits: 'merits',
  evaluations: 'evaluations',
  assignments: 'assignments',
  evaluators: 'evaluators',
  integrity: 'integrity',
  ranking: 'ranking',
  alegaciones: 'alegaciones',
  awards: 'awards',
  hours: 'hours',
  execution: 'execution',
  ledger: 'ledger',
  questions: 'questions',
  cards: 'cards',
} as const;

export interface ExportColumnDto {
  key: string;
  header: string;
}

export interface ColumnGroupDto {
  /**
   * Null for the columns that an export has by default.
   * @nullable
   */
  key: string | null;
  title: string;
  /** @nullable */
  hint: string | null;
  columns: ExportColumnDto[];
}

export interface ActionDto {
  allowed: boolean;
  /**
   * Why not, in Spanish.
   * @nullable
   */
  reason: string | null;
}

export interface HeadDto {
  startsOn: string;
  /**
   * The last day in office. It is null while no end is known.
   * @nullable
   */
  endsOn: string | null;
  id: number;
  center: NamedDto;
  centerCode: string;
  person: NamedDto;
  email: string;
  inOffice: boolean;
  /** Nobody changes their own term. */
  edit: ActionDto;
  /** To send as `seen` when changing or deleting it. */
  stamp: string;
}

export interface HeadPageDto {
  items: HeadDto[];
  total: number;
}

export interface NewHeadDto {
  startsOn: string;
  /**
   * The last day in office. It is null while no end is known.
   * @nullable
   */
  endsOn: string | null;
  centerId: number;
  /** An active account whose address is proved. */
  userId: number;
}

export interface HeadTermDto {
  startsOn: string;
  /**
   * The last day in office. It is null while no end is known.
   * @nullable
   */
  endsOn: string | null;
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

export interface LedgerFiguresDto {
  awarded: number;
  paid: number;
  /** It is zero until the justification is approved. */
  justified: number;
  /** What is left of the advance or, once it is settled, of what was justified. */
  toPay: number;
  toRefund: number;
  refunded: number;
}

export type EndorsementStatus = typeof EndorsementStatus[keyof typeof EndorsementStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const EndorsementStatus = {
  pendiente: 'pendiente',
  concedido: 'concedido',
  denegado: 'denegado',
  dispensado: 'dispensado',
} as const;

export interface CenterEndorsementDto {
  status: EndorsementStatus;
  id: number;
  /** The caller can answer it now. */
  isAwaited: boolean;
}

export interface CenterResultDto {
  /** The title of the last published list with scores. */
  list: string;
  /** In Spanish: what that list says of it. */
  outcome: string;
}

/**
 * The centre's line of the ledger, in a call that records its payments.
 * @nullable
 */
export type CenterProjectDtoMoney = LedgerFiguresDto | null;

/**
 * @nullable
 */
export type CenterProjectDtoEndorsement = CenterEndorsementDto | null;

/**
 * @nullable
 */
export type CenterProjectDtoResult = CenterResultDto | null;

export interface CenterProjectDto {
  status: ProjectStatus;
  id: number;
  title: string;
  convocatoria: NamedDto;
  owner: string;
  /** The centre coordinates it. Otherwise it is a partner. */
  leads: boolean;
  /** Its call has been annulled. */
  annulled: boolean;
  /** What the centre's own expenses ask for. */
  requested: number;
  /**
   * The centre's part of the award, in proportion to its eligible expenses. It is null with no award.
   * @nullable
   */
  awarded: number | null;
  /**
   * The centre's line of the ledger, in a call that records its payments.
   * @nullable
   */
  money: CenterProjectDtoMoney;
  /** @nullable */
  endorsement: CenterProjectDtoEndorsement;
  /** @nullable */
  result: CenterProjectDtoResult;
}

export interface HoursSourceDto {
  registryNumber: number;
  title: string;
  role: string;
  /** Its award has not been accepted yet. */
  pending: boolean;
  teachingHours: number;
  otherHours: number;
}

export interface PersonHoursDto {
  name: string;
  /** Masked. */
  taxId: string;
  projects: HoursSourceDto[];
  teachingHours: number;
  otherHours: number;
}

export interface CenterHoursOfCallDto {
  convocatoria: NamedDto;
  people: PersonHoursDto[];
  teachingHours: number;
  otherHours: number;
}

export interface MyCenterDto {
  id: number;
  name: string;
  code: string;
  /**
   * Its official address, to which links to endorse are mailed.
   * @nullable
   */
  email: string | null;
  /** The submitted projects that it leads or joins, newest first. */
  projects: CenterProjectDto[];
  /** The weekly hours of its people, in each resolved call. */
  hours: CenterHoursOfCallDto[];
}

export interface BriefPersonDto {
  name: string;
  role: string;
  /** Granted each week, if the project is funded. */
  teachingHours: number;
  otherHours: number;
}

export interface BriefLineDto {
  section: string;
  concept: string;
  /** In cents. */
  amount: number;
}

export interface ShownValueDto {
  /** The column or the partner that it belongs to. Empty for a plain answer. */
  label: string;
  text: string;
  /** One of the content's files. */
  fileId?: number;
}

export interface ShownRowDto {
  values: ShownValueDto[];
}

export interface PartDto {
  /** None when it is unanswered, and one for anything but a table, the team or the partners. */
  rows: ShownRowDto[];
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target: string;
  label: string;
}

export interface BlockDto {
  title: string;
  parts: PartDto[];
}

export interface ProjectBriefDto {
  title: string;
  convocatoria: string;
  projectType: string;
  owner: string;
  leadCenter: string;
  partners: string[];
  /** In cents. */
  requestedAmount: number;
  /** The party's own people and expenses. */
  people: BriefPersonDto[];
  budget: BriefLineDto[];
  /** The answers to the form's questions. */
  blocks: BlockDto[];
  version: number;
  digest: string;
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

export interface PublicConvocatoriaSummaryDto {
  status: ConvocatoriaStatus;
  opensOn: string;
  closesOn: string;
  id: number;
  title: string;
  /** The last instant that is still in time. */
  closesAt: string;
  /** In cents. */
  credit: number;
}

export interface PublicConvocatoriaPageDto {
  items: PublicConvocatoriaSummaryDto[];
  total: number;
}

export interface PublicFileDto {
  name: string;
  /** In bytes. */
  size: number;
  /** A path in the portal. */
  url: string;
}

export interface PublicCriterionDto {
  title: string;
  description: string;
  /** With its weight applied. */
  maxPoints: number;
  /** @nullable */
  minimum: number | null;
}

export interface PublicRubricDto {
  maxTotal: number;
  /** @nullable */
  minimum: number | null;
  /** The scored criteria, and then the merits. */
  criteria: PublicCriterionDto[];
}

/**
 * @nullable
 */
export type PublicProjectTypeDtoRubric = PublicRubricDto | null;

export interface PublicProjectTypeDto {
  name: string;
  description: string;
  /** In Spanish: who can apply, and for how much. */
  rules: string[];
  /** The titles of the documents to attach. */
  attachments: string[];
  /** @nullable */
  rubric: PublicProjectTypeDtoRubric;
}

export interface PublishedQuestionDto {
  id: number;
  question: string;
  answer: string;
  /** When its wording last changed. */
  publishedAt: string;
}

export type ListKind = typeof ListKind[keyof typeof ListKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ListKind = {
  admision: 'admision',
  provisional: 'provisional',
  definitiva: 'definitiva',
} as const;

export interface PublicListSummaryDto {
  kind: ListKind;
  number: number;
  title: string;
  publishedAt: string;
  /**
   * In Spanish: why it no longer stands.
   * @nullable
   */
  caveat: string | null;
  bulletin: string;
  bulletinUrl: string;
}

export interface PublicConvocatoriaDto {
  status: ConvocatoriaStatus;
  opensOn: string;
  closesOn: string;
  id: number;
  title: string;
  /** The last instant that is still in time. */
  closesAt: string;
  /** In cents. */
  credit: number;
  /** Markdown. */
  bases: string;
  /** Markdown. */
  privacyNotice: string;
  files: PublicFileDto[];
  /** @nullable */
  executionStartsOn: string | null;
  /** @nullable */
  executionEndsOn: string | null;
  /** @nullable */
  justificationDueOn: string | null;
  projectTypes: PublicProjectTypeDto[];
  questions: PublishedQuestionDto[];
  /** Newest first. A blind call has none until it is resolved. */
  lists: PublicListSummaryDto[];
}

export type Outcome = typeof Outcome[keyof typeof Outcome];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const Outcome = {
  pendiente: 'pendiente',
  admitido: 'admitido',
  concedido: 'concedido',
  reserva: 'reserva',
  denegado: 'denegado',
  renunciado: 'renunciado',
  excluido: 'excluido',
  desistido: 'desistido',
  retirado: 'retirado',
} as const;

export interface PublicListRowDto {
  outcome: Outcome;
  registryNumber: number;
  title: string;
  projectType: string;
  center: string;
  /** In cents. */
  awarded: number;
  /** It is there if the project asked for money and is approved with none. */
  unfunded?: boolean;
}

export interface PublicListDto {
  kind: ListKind;
  number: number;
  title: string;
  publishedAt: string;
  /**
   * In Spanish: why it no longer stands.
   * @nullable
   */
  caveat: string | null;
  bulletin: string;
  bulletinUrl: string;
  items: PublicListRowDto[];
  total: number;
}

export type LicenceKey = typeof LicenceKey[keyof typeof LicenceKey];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const LicenceKey = {
  'cc-by': 'cc-by',
  'cc-by-sa': 'cc-by-sa',
  'cc-by-nc': 'cc-by-nc',
  'cc-by-nc-sa': 'cc-by-nc-sa',
  cc0: 'cc0',
} as const;

export interface PublicPictureDto {
  description: string;
  url: string;
  thumbnailUrl: string;
}

/**
 * Null unless the call is public too.
 * @nullable
 */
export type PublicCardDtoConvocatoria = NamedDto | null;

export interface PublicCardDto {
  licence: LicenceKey;
  /** Its project's. */
  id: number;
  title: string;
  center: NamedDto;
  territory: string;
  families: NamedDto[];
  year: number;
  /**
   * Null unless the call is public too.
   * @nullable
   */
  convocatoria: PublicCardDtoConvocatoria;
  /** This and the results are Markdown. */
  summary: string;
  results: string;
  link: string;
  pictures: PublicPictureDto[];
  materials: PublicFileDto[];
  /** Its owner still has an account, so teachers can write to them. */
  takesMessages: boolean;
  publishedAt: string;
}

export interface PublicCardPageDto {
  items: PublicCardDto[];
  total: number;
}

export interface OwnCalendarDto {
  /**
   * When its address was made. Null if it has none.
   * @nullable
   */
  createdAt: string | null;
  /** To send as `seen` when replacing or revoking it. */
  stamp: string;
}

export interface NewOwnCalendarDto {
  /**
   * When its address was made. Null if it has none.
   * @nullable
   */
  createdAt: string | null;
  /** To send as `seen` when replacing or revoking it. */
  stamp: string;
  /** It is shown this once. Whoever has it can read the caller's deadlines. */
  url: string;
}

export interface ProfileDto {
  /** @maxLength 100 */
  firstName: string;
  /** @maxLength 100 */
  lastName: string;
  email: string;
  /** @maxLength 30 */
  phone: string;
  /** @nullable */
  educationalCenterId?: number | null;
  /** @nullable */
  professionalFamilyId?: number | null;
}

/**
 * The co-author to whom it passes. With none, it is deleted.
 * @nullable
 */
export type LeftDraftDtoHeir = NamedDto | null;

export interface LeftDraftDto {
  id: number;
  name: string;
  /**
   * The co-author to whom it passes. With none, it is deleted.
   * @nullable
   */
  heir: LeftDraftDtoHeir;
}

export interface DepartureDto {
  drafts: LeftDraftDto[];
  /** Submitted projects that are left with no owner until staff transfer them. */
  underWay: NamedDto[];
  /** To send as `seen` with the deletion. */
  stamp: string;
}

export interface PasswordChangeDto {
  /** @maxLength 1024 */
  currentPassword: string;
  /** @maxLength 128 */
  newPassword: string;
  /** @maxLength 1024 */
  confirmPassword: string;
}

export interface FirstPasswordDto {
  /** @maxLength 128 */
  newPassword: string;
  /** @maxLength 1024 */
  confirmPassword: string;
}

export type AiProvider = typeof AiProvider[keyof typeof AiProvider];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const AiProvider = {
  deepseek: 'deepseek',
  openai: 'openai',
  gemini: 'gemini',
} as const;

export interface UserSettingsDto {
  /** @nullable */
  preferredModel: string | null;
  id: number;
  /** Whether it is configured. A key is never returned. */
  deepseekApiKey: boolean;
  openaiApiKey: boolean;
  geminiApiKey: boolean;
}

export interface UserSettingsChangesDto {
  /**
   * @maxLength 500
   * @nullable
   */
  deepseekApiKey?: string | null;
  /**
   * @maxLength 500
   * @nullable
   */
  openaiApiKey?: string | null;
  /**
   * @maxLength 500
   * @nullable
   */
  geminiApiKey?: string | null;
  /** @nullable */
  preferredModel?: string | null;
}

export interface CurrentPasswordDto {
  /**
   * Only an account with single sign-on can leave it out, and then needs a recent sign-in.
   * @maxLength 1024
   */
  currentPassword?: string;
}

export interface TotpSetUpDto {
  /** Base32, to type into an app. */
  secret: string;
  /** The same, for a QR code. */
  uri: string;
}

export interface TotpCodeDto {
  /** @maxLength 20 */
  code: string;
}

export interface RecoveryCodesDto {
  /** Each works once, and they cannot be read again. */
  recoveryCodes: string[];
}

export interface ApiTokenDto {
  role: Role;
  id: number;
  name: string;
  readOnly: boolean;
  expiresAt: string;
  /** @nullable */
  lastUsedAt: string | null;
  /**
   * In Spanish: why it does not work now.
   * @nullable
   */
  fault: string | null;
}

export interface CreateApiTokenDto {
  /**
   * Only an account with single sign-on can leave it out, and then needs a recent sign-in.
   * @maxLength 1024
   */
  currentPassword?: string;
  /** @maxLength 100 */
  name: string;
  /** The role must be one of the caller's, and the token works only while they hold it. */
  role: Role;
  /** A read-only token can only GET. */
  readOnly: boolean;
  /** Its last day, within a year. */
  expiresOn: string;
}

export interface IssuedApiTokenDto {
  role: Role;
  id: number;
  name: string;
  readOnly: boolean;
  expiresAt: string;
  /** @nullable */
  lastUsedAt: string | null;
  /**
   * In Spanish: why it does not work now.
   * @nullable
   */
  fault: string | null;
  /** For `Authorization: Bearer`. It is not shown again. */
  token: string;
}

export interface ConfirmationDto {
  /** @maxLength 1024 */
  currentPassword: string;
}

export interface OwnSessionDto {
  id: number;
  address: string;
  userAgent: string;
  startedAt: string;
  lastActiveAt: string;
  /** It is the caller's own, the one in use. */
  current: boolean;
}

export interface ManualSectionDto {
  /** Its anchor within the guide. Empty, like its title, for the guide's opening. */
  id: string;
  title: string;
  /** Everyday words for its subject, which a search also matches. */
  keywords: string;
  /** Markdown. A link to another guide is `name.md#anchor`. */
  text: string;
}

export interface GuideDto {
  /** Whom it is written for. Anyone may read it. */
  roles: Role[];
  id: string;
  title: string;
  sections: ManualSectionDto[];
}

export interface ManualHitDto {
  guideId: string;
  guideTitle: string;
  sectionId: string;
  sectionTitle: string;
  /** Plain text: the passage that has most of the words. */
  excerpt: string;
}

export type ChatRole = typeof ChatRole[keyof typeof ChatRole];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ChatRole = {
  user: 'user',
  assistant: 'assistant',
} as const;

/**
 * Null for a question. `searched` and `failed` hold the cause, and search results.
 */
export type ReplyOutcome = typeof ReplyOutcome[keyof typeof ReplyOutcome];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ReplyOutcome = {
  answered: 'answered',
  stopped: 'stopped',
  searched: 'searched',
  failed: 'failed',
} as const;

export interface CitationDto {
  /** The number by which the reply's text cites it, as in `[1]`. */
  number: number;
  title: string;
  /** Within the portal. */
  path: string;
}

export interface ChatMessageDto {
  role: ChatRole;
  /**
   * Null for a question. `searched` and `failed` hold the cause, and search results.
   * @nullable
   */
  outcome: string | null;
  id: number;
  /** Markdown in a reply, and plain text in a question. */
  content: string;
  /**
   * The provider that got the question, if any did.
   * @nullable
   */
  providerName: string | null;
  citations: CitationDto[];
  createdAt: string;
}

export interface ChatEventDto {
  /** The question once it is stored, and in the last line the reply. */
  stored?: ChatMessageDto;
  /** The next piece of the reply. */
  text?: string;
}

export interface QuestionDto {
  profileId: number;
  /** @maxLength 4000 */
  message: string;
  /**
   * The address that the user has open, which says what «esta convocatoria» means.
   * @maxLength 2000
   */
  page?: string;
  /** The reply comes as lines of JSON, and closing the connection stops it. */
  stream?: boolean;
}

export interface ConversationDto {
  profileId: number;
}

export type ProfileType = typeof ProfileType[keyof typeof ProfileType];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ProfileType = {
  asistente: 'asistente',
  revisor: 'revisor',
  tematico: 'tematico',
} as const;

export interface AssistantProfileDto {
  /** @maxLength 60 */
  name: string;
  /** @maxLength 300 */
  description: string;
  /**
   * Tone and emphasis. They come after the portal's own rules, and cannot widen what Gara sees.
   * @maxLength 4000
   */
  instructions: string;
  type: ProfileType;
  id: number;
  /** To send as `seen` with a change. */
  stamp: string;
}

export interface AssistantProfileInputDto {
  /** @maxLength 60 */
  name: string;
  /** @maxLength 300 */
  description: string;
  /**
   * Tone and emphasis. They come after the portal's own rules, and cannot widen what Gara sees.
   * @maxLength 4000
   */
  instructions: string;
}

export type KeyOwner = typeof KeyOwner[keyof typeof KeyOwner];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const KeyOwner = {
  own: 'own',
  network: 'network',
} as const;

export interface ConnectionInUseDto {
  provider: AiProvider;
  keyOwner: KeyOwner;
  name: string;
  model: string;
  /**
   * What is left of today's allowance. It is null when the caller uses their own key.
   * @nullable
   */
  requestsLeft: number | null;
}

export interface ProviderDto {
  provider: AiProvider;
  name: string;
  enabled: boolean;
  /** The caller's own key, or in the settings the network's. A key is never returned. */
  hasKey: boolean;
}

/**
 * Who would get the caller's next question. Null when there is no key.
 * @nullable
 */
export type AiStatusDtoInUse = ConnectionInUseDto | null;

export interface AiStatusDto {
  /**
   * Who would get the caller's next question. Null when there is no key.
   * @nullable
   */
  inUse: AiStatusDtoInUse;
  providers: ProviderDto[];
}

export interface ProviderChoiceDto {
  provider: AiProvider;
}

export interface ConnectionTestDto {
  ok: boolean;
  /** In Spanish: what is wrong with the key, if anything. */
  message: string;
}

export interface ProviderSettingsDto {
  provider: AiProvider;
  name: string;
  enabled: boolean;
  /** The caller's own key, or in the settings the network's. A key is never returned. */
  hasKey: boolean;
  /** It is empty while the default model is used. */
  model: string;
  defaultModel: string;
}

export interface AiSettingsDto {
  /** The one to use when several have a key and the user prefers none. */
  firstProvider: AiProvider;
  /** Questions and reviews per user and day, on the network's keys. */
  dailyAllowance: number;
  providers: ProviderSettingsDto[];
}

export interface ProviderChangesDto {
  provider: AiProvider;
  enabled?: boolean;
  /**
   * An empty value goes back to the default model.
   * @maxLength 100
   */
  model?: string;
  /**
   * Absent or empty keeps the key, and null removes it.
   * @maxLength 500
   * @nullable
   */
  apiKey?: string | null;
}

export interface AiSettingsChangesDto {
  /**
   * @minimum 0
   * @maximum 10000
   */
  dailyAllowance?: number;
  firstProvider?: AiProvider;
  providers?: ProviderChangesDto[];
}

export interface DraftPartDto {
  text: string;
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target: string;
  label: string;
}

export interface TargetDto {
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target: string;
  label: string;
}

export interface SuggestionDto {
  text: string;
  targets: TargetDto[];
}

export interface CriterionAdviceDto {
  title: string;
  suggestions: SuggestionDto[];
}

export interface AdviceDto {
  criteria: CriterionAdviceDto[];
  providerName: string;
  createdAt: string;
  /** The draft has changed since. */
  outdated: boolean;
}

/**
 * Who would get the text.
 * @nullable
 */
export type DraftReviewDtoRecipient = ConnectionInUseDto | null;

/**
 * From the caller's last review of this project.
 * @nullable
 */
export type DraftReviewDtoAdvice = AdviceDto | null;

export interface DraftReviewDto {
  /**
   * Who would get the text.
   * @nullable
   */
  recipient: DraftReviewDtoRecipient;
  /** Exactly what they would get of the draft. */
  parts: DraftPartDto[];
  ask: ActionDto;
  /**
   * From the caller's last review of this project.
   * @nullable
   */
  advice: DraftReviewDtoAdvice;
}

export type FindingGroup = typeof FindingGroup[keyof typeof FindingGroup];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const FindingGroup = {
  convocatoria: 'convocatoria',
  importes: 'importes',
  participantes: 'participantes',
  formulario: 'formulario',
  documentos: 'documentos',
  rubrica: 'rubrica',
} as const;

export interface BasesFindingDto {
  group: FindingGroup;
  /** Its position, which `unticked` names. */
  id: number;
  label: string;
  /** In words. It is empty where the label says all. */
  value: string;
  passage: string;
  /**
   * Null for a DOCX or an ODT that does not say where its pages end.
   * @nullable
   */
  page: number | null;
  /** The heading that the passage is under, or empty. */
  heading: string;
}

export interface DiscardDto {
  label: string;
  reason: string;
}

export interface BasesReadingDto {
  /** @maxLength 200 */
  title: string;
  /** The ids of the findings to leave out. */
  unticked: number[];
  /**
   * In cents.
   * @nullable
   */
  maxAmount: number | null;
  stamp: string;
  fileName: string;
  findings: BasesFindingDto[];
  /** What the model gave and the document does not bear out. */
  discards: DiscardDto[];
  /** What could not be read, or was not sent to the model. */
  notes: string[];
  /** The portal would refuse the draft for these. */
  obstacles: string[];
  /** Sums that do not add up. */
  warnings: string[];
  /** What was not found, and what the draft has instead. */
  missing: string[];
  /** Whether some type needs `maxAmount`. */
  asksMaximum: boolean;
  /**
   * The draft that was made of it.
   * @nullable
   */
  convocatoriaId: number | null;
}

/**
 * Where a document would be sent.
 * @nullable
 */
export type FromBasesDtoRecipient = ConnectionInUseDto | null;

/**
 * The caller's last one.
 * @nullable
 */
export type FromBasesDtoReading = BasesReadingDto | null;

export interface FromBasesDto {
  /**
   * Where a document would be sent.
   * @nullable
   */
  recipient: FromBasesDtoRecipient;
  read: ActionDto;
  /**
   * The caller's last one.
   * @nullable
   */
  reading: FromBasesDtoReading;
}

export interface ReadingChoicesDto {
  /** @maxLength 200 */
  title: string;
  /** The ids of the findings to leave out. */
  unticked: number[];
  /**
   * In cents.
   * @nullable
   */
  maxAmount: number | null;
}

export interface DraftFromBasesDto {
  calendarId: number;
}

export interface BasesFileDto {
  fileId: number;
  /**
   * What Gara cannot read of it, or null.
   * @nullable
   */
  trouble: string | null;
}

export interface AnonymisationDto {
  projects: number;
  /** The accounts that would no longer be tied to it. They are not deleted. */
  accounts: number;
  /** The people in its teams, with an account or not. */
  teamMembers: number;
  files: number;
  fileBytes: number;
  messages: number;
  /** Those that would lose their holder's name. */
  certificates: number;
  /** The published cards, which stay. */
  cards: number;
  stamp: string;
}

export type WebhookTopic = typeof WebhookTopic[keyof typeof WebhookTopic];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const WebhookTopic = {
  solicitudes: 'solicitudes',
  subsanaciones: 'subsanaciones',
  listas: 'listas',
  ayudas: 'ayudas',
  pagos: 'pagos',
} as const;

export interface WebhookDto {
  topics: WebhookTopic[];
  id: number;
  name: string;
  url: string;
  isActive: boolean;
  queued: number;
  /** The events on which the portal has given up. */
  failed: number;
  /**
   * In Spanish: set when its latest attempt failed.
   * @nullable
   */
  problem: string | null;
  stamp: string;
}

export type WebhookEventType = typeof WebhookEventType[keyof typeof WebhookEventType];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const WebhookEventType = {
  solicitudpresentada: 'solicitud.presentada',
  solicitudretirada: 'solicitud.retirada',
  solicitudadmitida: 'solicitud.admitida',
  solicitudexcluida: 'solicitud.excluida',
  solicituddesistida: 'solicitud.desistida',
  solicitudreadmitida: 'solicitud.readmitida',
  subsanacionsolicitada: 'subsanacion.solicitada',
  subsanacionrespondida: 'subsanacion.respondida',
  subsanacionrevisada: 'subsanacion.revisada',
  subsanacionvencida: 'subsanacion.vencida',
  subsanacioncancelada: 'subsanacion.cancelada',
  listapublicada: 'lista.publicada',
  ayudaconcedida: 'ayuda.concedida',
  ayudamodificada: 'ayuda.modificada',
  ayudaaceptada: 'ayuda.aceptada',
  ayudarenunciada: 'ayuda.renunciada',
  ayudajustificada: 'ayuda.justificada',
  ayudaincumplida: 'ayuda.incumplida',
  pagoregistrado: 'pago.registrado',
  reintegroregistrado: 'reintegro.registrado',
  apunteanulado: 'apunte.anulado',
  prueba: 'prueba',
} as const;

export interface WebhookIdsDto {
  convocatoriaId?: number;
  projectId?: number;
  subsanacionId?: number;
  /** The list's number within its call. */
  listNumber?: number;
  /** The entry of the project's ledger that was recorded or reversed. */
  entryId?: number;
}

export interface WebhookEventDto {
  type: WebhookEventType;
  /** When it happened, which a retry does not change. */
  timestamp: string;
  data: WebhookIdsDto;
}

export interface WebhookInputDto {
  /** @maxLength 100 */
  name: string;
  /** @maxLength 1000 */
  url: string;
  topics: WebhookTopic[];
  /** False pauses it: its events wait in the queue. */
  isActive?: boolean;
}

export interface WebhookSecretDto {
  id: number;
  /** The key of its signatures, as `whsec_…`. It is never shown again. */
  secret: string;
}

export type WebhookDeliveryStatus = typeof WebhookDeliveryStatus[keyof typeof WebhookDeliveryStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const WebhookDeliveryStatus = {
  queued: 'queued',
  sent: 'sent',
  failed: 'failed',
} as const;

export interface WebhookDeliveryDto {
  status: WebhookDeliveryStatus;
  id: number;
  webhookId: number;
  /** Its `webhook-id` header. */
  messageId: string;
  event: WebhookEventDto;
  attempts: number;
  /**
   * In Spanish: how the last attempt went.
   * @nullable
   */
  outcome: string | null;
  /**
   * Only while it is queued.
   * @nullable
   */
  nextAttemptAt: string | null;
}

export interface WebhookDeliveryPageDto {
  items: WebhookDeliveryDto[];
  total: number;
}

export interface BackupCopyDto {
  name: string;
  madeAt: string;
  bytes: number;
  /** False if some stored file was already missing or altered. */
  isWhole: boolean;
}

export interface BackupsDto {
  /**
   * `BACKUP_DIR`. While it is null, no daily copy is made.
   * @nullable
   */
  folder: string | null;
  /** Whether new copies are encrypted. */
  isEncrypted: boolean;
  isRunning: boolean;
  /** @nullable */
  lastGoodAt: string | null;
  /**
   * In Spanish: set when the last attempt failed, or there is no recent copy.
   * @nullable
   */
  problem: string | null;
  /** Newest first. */
  copies: BackupCopyDto[];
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
 * @nullable
 */
export type ConvocatoriaSummaryDtoCloses = DeadlineDto | null;

/**
 * Until when the caller, or the project's owner, may still submit although the call has closed.
 * @nullable
 */
export type ConvocatoriaSummaryDtoLateUntil = DeadlineDto | null;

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
  blindReview: boolean;
  /**
   * Until when the caller, or the project's owner, may still submit although the call has closed.
   * @nullable
   */
  lateUntil: ConvocatoriaSummaryDtoLateUntil;
}

export type AllocationRule = typeof AllocationRule[keyof typeof AllocationRule];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const AllocationRule = {
  detener: 'detener',
  saltar: 'saltar',
  parcial: 'parcial',
  prorrata: 'prorrata',
} as const;

/**
 * Which readings count once there is a third.
 */
export type ThirdReadingRule = typeof ThirdReadingRule[keyof typeof ThirdReadingRule];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ThirdReadingRule = {
  todas: 'todas',
  dos_proximas: 'dos_proximas',
} as const;

/**
 * Whether the term of a notice to one project runs from its issue, which is the default, or from its first opening.
 */
export type TermStart = typeof TermStart[keyof typeof TermStart];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const TermStart = {
  emision: 'emision',
  acceso: 'acceso',
} as const;

export interface CommitteeMemberDto {
  /** @maxLength 200 */
  name: string;
  /** @maxLength 200 */
  position: string;
  /**
   * The account with which they read the call from its close. Left out, a member of the same name keeps theirs.
   * @nullable
   */
  userId?: number | null;
}

export interface FileDto {
  id: number;
  name: string;
  mediaType: string;
  /** In bytes. */
  size: number;
  sha256: string;
  /** In a call with blind review: its metadata has an author, whom an evaluator could read. */
  namesAuthor?: boolean;
}

export interface ConditionDto {
  /**
   * An earlier field. With neither `anyOf` nor `above`, any answer to it meets the condition.
   * @maxLength 40
   */
  fieldId: string;
  /** Options' ids, or `true` and `false` for a yes or no. */
  anyOf?: string[];
  /**
   * @minimum -100000000000
   * @maximum 100000000000
   */
  above?: number;
}

export interface FieldOptionDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 200 */
  label: string;
}

export type FieldType = typeof FieldType[keyof typeof FieldType];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const FieldType = {
  short_text: 'short_text',
  long_text: 'long_text',
  rich_text: 'rich_text',
  number: 'number',
  money: 'money',
  date: 'date',
  yes_no: 'yes_no',
  choice: 'choice',
  multi_choice: 'multi_choice',
  center: 'center',
  family: 'family',
  email: 'email',
  phone: 'phone',
  url: 'url',
  tax_id: 'tax_id',
  file: 'file',
  table: 'table',
  work_plan: 'work_plan',
  notice: 'notice',
  declaration: 'declaration',
} as const;

export type ColumnType = typeof ColumnType[keyof typeof ColumnType];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ColumnType = {
  short_text: 'short_text',
  long_text: 'long_text',
  number: 'number',
  money: 'money',
  date: 'date',
  yes_no: 'yes_no',
  choice: 'choice',
  multi_choice: 'multi_choice',
  center: 'center',
  family: 'family',
  email: 'email',
  phone: 'phone',
  url: 'url',
  tax_id: 'tax_id',
  file: 'file',
} as const;

export interface ColumnDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 600 */
  label: string;
  /** @maxLength 4000 */
  help?: string;
  required: boolean;
  /** It tells who is applying. */
  identifying?: boolean;
  /**
   * @minimum 1
   * @maximum 50000
   */
  maxLength?: number;
  /**
   * Of a number, an amount in cents, the options ticked or a table's rows.
   * @minimum -100000000000
   * @maximum 100000000000
   */
  min?: number;
  /**
   * @minimum -100000000000
   * @maximum 100000000000
   */
  max?: number;
  options?: FieldOptionDto[];
  type: ColumnType;
}

export interface FormFieldDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 600 */
  label: string;
  /** @maxLength 4000 */
  help?: string;
  required: boolean;
  /** It tells who is applying. */
  identifying?: boolean;
  /**
   * @minimum 1
   * @maximum 50000
   */
  maxLength?: number;
  /**
   * Of a number, an amount in cents, the options ticked or a table's rows.
   * @minimum -100000000000
   * @maximum 100000000000
   */
  min?: number;
  /**
   * @minimum -100000000000
   * @maximum 100000000000
   */
  max?: number;
  options?: FieldOptionDto[];
  type: FieldType;
  condition?: ConditionDto;
  columns?: ColumnDto[];
  /** For a number in a delivery: Informes adds it up. */
  indicator?: boolean;
}

export interface FormSectionDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 200 */
  title: string;
  condition?: ConditionDto;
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

export interface FormAttachmentDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 200 */
  title: string;
  /** @maxLength 4000 */
  help?: string;
  required: boolean;
  perPartner?: boolean;
  identifying?: boolean;
  /** One of the call's files. */
  templateFileId?: number;
}

export interface TeamRoleDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 100 */
  title: string;
  /**
   * Granted each week to each member with this role.
   * @minimum 0
   * @maximum 40
   */
  teachingHours?: number;
  /**
   * @minimum 0
   * @maximum 40
   */
  otherHours?: number;
  /**
   * How many members must have it. Left out, it stays as it is; zero removes it.
   * @minimum 0
   * @maximum 50
   */
  min?: number;
  /**
   * How many members may have it. Left out, it stays as it is; null removes it.
   * @minimum 1
   * @maximum 50
   * @nullable
   */
  max?: number | null;
}

export type Ownership = typeof Ownership[keyof typeof Ownership];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const Ownership = {
  publico: 'publico',
  concertado: 'concertado',
  privado: 'privado',
} as const;

export interface TypeLimitsDto {
  /**
   * @minimum 0
   * @maximum 50
   */
  minMembers?: number;
  /**
   * @minimum 1
   * @maximum 50
   */
  maxMembers?: number;
  /**
   * In how many of the call's projects one person can be, as its owner or in its team.
   * @minimum 1
   * @maximum 1000
   */
  teamsPerPerson?: number;
  /**
   * @minimum 0
   * @maximum 25
   */
  maxPartnerCenters?: number;
  /**
   * @minimum 0
   * @maximum 25
   */
  maxPartnerCompanies?: number;
  /**
   * The lead centre, the partner centres and the companies together.
   * @minimum 1
   * @maximum 26
   */
  maxEntities?: number;
  /**
   * In how many different territories the lead and the partner centres must lie.
   * @minimum 2
   * @maximum 26
   */
  minTerritories?: number;
  /** In cents. */
  amountPerPartnerCenter?: number;
  /** In cents. */
  amountCeiling?: number;
  /** In cents. */
  amountPerCenter?: number;
  /** In cents. A project chooses one instead of writing a budget. */
  fixedAmounts?: number[];
  /** The type grants hours or recognition, and its projects have no budget. */
  noMoney?: boolean;
  ownerships?: Ownership[];
  /** Names of islands or provinces. */
  territories?: string[];
  centerIds?: number[];
  /** With this, `ownerships`, `territories` and `centerIds` bind only the lead centre. */
  anyPartnerCenter?: boolean;
}

export interface EndorsedDto {
  leadCenter?: boolean;
  partnerCenters?: boolean;
  companies?: boolean;
  team?: boolean;
}

export interface FormDto {
  sections: FormSectionDto[];
  /** At least one, unless its `limits` give it fixed sums or no money. */
  budgetSections: BudgetSectionDto[];
  /** In cents. */
  maxAmount: number;
  attachments: FormAttachmentDto[];
  /**
   * @minimum 0
   * @maximum 25
   */
  minPartnerCenters: number;
  /**
   * @minimum 0
   * @maximum 25
   */
  minPartnerCompanies: number;
  /** With none, a member's role is free text. */
  teamRoles: TeamRoleDto[];
  /** It is replaced whole. Left out, it stays as it is. */
  limits?: TypeLimitsDto;
  /** It is replaced whole. Left out, it stays as it is. */
  endorsements?: EndorsedDto;
  /**
   * The working days after the close in which endorsements are due. It is 5 until it is set.
   * @minimum 1
   * @maximum 60
   */
  endorsementDays?: number;
}

export type CriterionKind = typeof CriterionKind[keyof typeof CriterionKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const CriterionKind = {
  points: 'points',
  levels: 'levels',
  comment: 'comment',
} as const;

export interface LevelDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 1000 */
  title: string;
  /**
   * A reading stores the level's points, so no two levels of a criterion may have the same.
   * @minimum 0
   * @maximum 1000
   */
  points: number;
  knockOut?: boolean;
}

export interface CriterionDto {
  /** @maxLength 40 */
  id: string;
  kind: CriterionKind;
  /** @maxLength 200 */
  title: string;
  /** @maxLength 4000 */
  description: string;
  /**
   * It is set only for free points. Otherwise it follows from the levels, or is zero.
   * @minimum 0
   * @maximum 1000
   */
  maxPoints: number;
  /**
   * @minimum 0.01
   * @maximum 1000
   */
  step: number;
  /**
   * @minimum 0.01
   * @maximum 100
   */
  weight: number;
  /**
   * In raw points.
   * @minimum 0
   * @maximum 1000000
   */
  minimum?: number;
  commentRequired: boolean;
  levels?: LevelDto[];
}

export interface RubricSectionDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 200 */
  title: string;
  /**
   * In weighted points.
   * @minimum 0
   * @maximum 1000000
   */
  minimum?: number;
  criteria: CriterionDto[];
}

export type MeritSource = typeof MeritSource[keyof typeof MeritSource];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const MeritSource = {
  partner_centers: 'partner_centers',
  companies: 'companies',
  members: 'members',
  families: 'families',
  territories: 'territories',
  territory: 'territory',
  ownership: 'ownership',
  family: 'family',
  no_prior_award: 'no_prior_award',
  answer: 'answer',
} as const;

export type MeritScale = typeof MeritScale[keyof typeof MeritScale];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const MeritScale = {
  per_unit: 'per_unit',
  options: 'options',
  bands: 'bands',
} as const;

export interface MeritOptionDto {
  /**
   * The name of a territory, an ownership, the id of a family or of a question's option, or `true` or `false`.
   * @maxLength 200
   */
  value: string;
  /** @maxLength 200 */
  label: string;
  /**
   * @minimum 0
   * @maximum 1000
   */
  points: number;
}

export interface MeritBandDto {
  /**
   * The band starts at this figure, and ends where the next starts. An amount is in euros.
   * @minimum 0
   * @maximum 1000000000
   */
  from: number;
  /**
   * @minimum 0
   * @maximum 1000
   */
  points: number;
}

export interface MeritDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 200 */
  title: string;
  /** @maxLength 4000 */
  description: string;
  source: MeritSource;
  /**
   * The question that `answer` reads.
   * @maxLength 40
   */
  fieldId?: string;
  /**
   * With this, `members` counts only those who have that team role.
   * @maxLength 40
   */
  roleId?: string;
  scale: MeritScale;
  /**
   * The cap. With bands, or where only one option can apply, it is the highest of them.
   * @minimum 0
   * @maximum 1000
   */
  maxPoints: number;
  /**
   * @minimum 0
   * @maximum 1000
   */
  minimum?: number;
  /**
   * @minimum 0
   * @maximum 1000
   */
  pointsPerUnit?: number;
  options?: MeritOptionDto[];
  /**
   * What a value that is none of the options gets.
   * @minimum 0
   * @maximum 1000
   */
  otherPoints?: number;
  bands?: MeritBandDto[];
}

export interface RubricDto {
  /** @maxLength 200 */
  name: string;
  /** @maxLength 4000 */
  description: string;
  sections: RubricSectionDto[];
  /** What the portal works out and adds to the readings' mean. Left out, they stay as they are. */
  merits?: MeritDto[];
  /**
   * Merits count towards it.
   * @minimum 0
   * @maximum 1000000
   */
  minimum?: number;
  /** The ids of the criteria and merits that break ties, in order. */
  tieBreak: string[];
  id: number;
  /**
   * For a call's copy, the library's rubric that it came from.
   * @nullable
   */
  copiedFromId: number | null;
  /** The most that a project can get, merits included. */
  maxTotal: number;
}

/**
 * @nullable
 */
export type ProjectTypeDtoRubric = RubricDto | null;

export interface ProjectTypeDto {
  id: number;
  name: string;
  description: string;
  /** @nullable */
  maxAwards: number | null;
  /**
   * In cents.
   * @nullable
   */
  creditShare: number | null;
  formVersion: number;
  form: FormDto;
  /** These two repeat its form's, and are empty where it has none. */
  limits: TypeLimitsDto;
  endorsements: EndorsedDto;
  /** @nullable */
  rubric: ProjectTypeDtoRubric;
  /** To send as `seen` when changing or deleting it. */
  stamp: string;
}

/**
 * The phase of the set-up in which it is done.
 */
export type SetUpPhase = typeof SetUpPhase[keyof typeof SetUpPhase];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const SetUpPhase = {
  datos: 'datos',
  modalidades: 'modalidades',
  rubricas: 'rubricas',
} as const;

export interface ChecklistItemDto {
  /** The phase of the set-up in which it is done. */
  phase: SetUpPhase;
  label: string;
  done: boolean;
  /** What to do when it is not done. */
  remedy: string;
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

export interface ConvocatoriaActionsDto {
  edit?: ActionDto;
  publish?: ActionDto;
  extend?: ActionDto;
  close?: ActionDto;
  admitLate?: ActionDto;
  annul?: ActionDto;
  archive?: ActionDto;
  anonymise?: ActionDto;
  duplicate?: ActionDto;
  publicise?: ActionDto;
  delete?: ActionDto;
  apply?: ActionDto;
}

/**
 * @nullable
 */
export type ConvocatoriaDtoCloses = DeadlineDto | null;

/**
 * Until when the caller, or the project's owner, may still submit although the call has closed.
 * @nullable
 */
export type ConvocatoriaDtoLateUntil = DeadlineDto | null;

export interface ConvocatoriaDto {
  status: ConvocatoriaStatus;
  /** @nullable */
  opensOn: string | null;
  /** @nullable */
  closesOn: string | null;
  /**
   * Rich text, which is Markdown.
   * @maxLength 100000
   */
  bases: string;
  /**
   * Rich text, shown before submitting. Left out, it keeps its value, which starts empty.
   * @maxLength 10000
   */
  privacyNotice?: string;
  allocationRule: AllocationRule;
  /**
   * @minimum 1
   * @maximum 5
   */
  evaluatorsPerProject: number;
  /** Which readings count once there is a third. */
  thirdReadingRule: ThirdReadingRule;
  blindReview: boolean;
  /** Once it is published, anybody can read it under /publico. Left out, it keeps its value, which starts as false. */
  isPublic?: boolean;
  /** Its funded projects can have a card in the bank. Left out, it keeps its value, which starts as false. */
  hasBank?: boolean;
  /**
   * The term of a subsanación, in working days.
   * @minimum 1
   * @maximum 60
   */
  subsanacionDays: number;
  /** Whether that term can be extended once, by up to half. */
  subsanacionExtendable: boolean;
  /**
   * The term to object to a provisional list, in working days. Zero gives none.
   * @minimum 0
   * @maximum 60
   */
  alegacionDays: number;
  /**
   * The term to accept an award, in working days.
   * @minimum 1
   * @maximum 60
   */
  acceptanceDays: number;
  /** Whether the term of a notice to one project runs from its issue, which is the default, or from its first opening. */
  termsFrom?: TermStart;
  /**
   * How many projects one owner may have submitted.
   * @minimum 1
   * @maximum 1000
   * @nullable
   */
  maxPerPresentador: number | null;
  /**
   * @minimum 1
   * @maximum 1000
   * @nullable
   */
  maxPerCenter: number | null;
  committee: CommitteeMemberDto[];
  /** @nullable */
  evaluationsDueOn: string | null;
  /** @nullable */
  executionStartsOn: string | null;
  /** @nullable */
  executionEndsOn: string | null;
  /** @nullable */
  justificationDueOn: string | null;
  calendar: NamedDto;
  /** The documents of the bases. */
  files: FileDto[];
  projectTypes: ProjectTypeDto[];
  /** Its payments and refunds are recorded in the portal. */
  followsPayments: boolean;
  /** What publishing checks. Empty once published. */
  checklist: ChecklistItemDto[];
  /** Its publication and what has changed its term since, newest first. */
  history: HistoryEntryDto[];
  /** To send as `seen` with a command on it. */
  stamp: string;
  actions: ConvocatoriaActionsDto;
  id: number;
  title: string;
  /** @nullable */
  closes: ConvocatoriaDtoCloses;
  /**
   * Until when the caller, or the project's owner, may still submit although the call has closed.
   * @nullable
   */
  lateUntil: ConvocatoriaDtoLateUntil;
  /** In cents. */
  credit: number;
}

export interface ConvocatoriaInputDto {
  /**
   * Rich text, which is Markdown.
   * @maxLength 100000
   */
  bases: string;
  /**
   * Rich text, shown before submitting. Left out, it keeps its value, which starts empty.
   * @maxLength 10000
   */
  privacyNotice?: string;
  allocationRule: AllocationRule;
  /**
   * @minimum 1
   * @maximum 5
   */
  evaluatorsPerProject: number;
  /** Which readings count once there is a third. */
  thirdReadingRule: ThirdReadingRule;
  blindReview: boolean;
  /** Once it is published, anybody can read it under /publico. Left out, it keeps its value, which starts as false. */
  isPublic?: boolean;
  /** Its funded projects can have a card in the bank. Left out, it keeps its value, which starts as false. */
  hasBank?: boolean;
  /**
   * The term of a subsanación, in working days.
   * @minimum 1
   * @maximum 60
   */
  subsanacionDays: number;
  /** Whether that term can be extended once, by up to half. */
  subsanacionExtendable: boolean;
  /**
   * The term to object to a provisional list, in working days. Zero gives none.
   * @minimum 0
   * @maximum 60
   */
  alegacionDays: number;
  /**
   * The term to accept an award, in working days.
   * @minimum 1
   * @maximum 60
   */
  acceptanceDays: number;
  /** Whether the term of a notice to one project runs from its issue, which is the default, or from its first opening. */
  termsFrom?: TermStart;
  /**
   * How many projects one owner may have submitted.
   * @minimum 1
   * @maximum 1000
   * @nullable
   */
  maxPerPresentador: number | null;
  /**
   * @minimum 1
   * @maximum 1000
   * @nullable
   */
  maxPerCenter: number | null;
  committee: CommitteeMemberDto[];
  /** @nullable */
  evaluationsDueOn: string | null;
  /** @nullable */
  executionStartsOn: string | null;
  /** @nullable */
  executionEndsOn: string | null;
  /** @nullable */
  justificationDueOn: string | null;
  /** @maxLength 200 */
  title: string;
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
}

export interface PublicityDto {
  isPublic: boolean;
  hasBank: boolean;
}

export interface ExtendCallDto {
  /** @maxLength 2000 */
  reason: string;
  closesOn: string;
}

export interface ReasonDto {
  /** @maxLength 2000 */
  reason: string;
}

export interface LateApplicantDto {
  /** @maxLength 2000 */
  reason: string;
  userId: number;
  day: string;
  /**
   * `HH:mm` in the portal's zone. That whole minute is still in time.
   * @maxLength 5
   */
  time: string;
}

export type CallFileKind = typeof CallFileKind[keyof typeof CallFileKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const CallFileKind = {
  bases: 'bases',
  template: 'template',
} as const;

export interface ProjectTypeInputDto {
  sections: FormSectionDto[];
  /** At least one, unless its `limits` give it fixed sums or no money. */
  budgetSections: BudgetSectionDto[];
  /** In cents. */
  maxAmount: number;
  attachments: FormAttachmentDto[];
  /**
   * @minimum 0
   * @maximum 25
   */
  minPartnerCenters: number;
  /**
   * @minimum 0
   * @maximum 25
   */
  minPartnerCompanies: number;
  /** With none, a member's role is free text. */
  teamRoles: TeamRoleDto[];
  /** It is replaced whole. Left out, it stays as it is. */
  limits?: TypeLimitsDto;
  /** It is replaced whole. Left out, it stays as it is. */
  endorsements?: EndorsedDto;
  /**
   * The working days after the close in which endorsements are due. It is 5 until it is set.
   * @minimum 1
   * @maximum 60
   */
  endorsementDays?: number;
  /** @maxLength 200 */
  name: string;
  /** @maxLength 2000 */
  description: string;
  /**
   * A rubric of the library, which the call then copies, or one of the call's own.
   * @nullable
   */
  rubricId: number | null;
  /**
   * @minimum 1
   * @maximum 100000
   * @nullable
   */
  maxAwards: number | null;
  /**
   * In cents.
   * @nullable
   */
  creditShare: number | null;
}

export interface FormTemplateDto {
  name: string;
  description: string;
  form: FormDto;
}

export interface ManagedRubricDto {
  /** @maxLength 200 */
  name: string;
  /** @maxLength 4000 */
  description: string;
  sections: RubricSectionDto[];
  /** What the portal works out and adds to the readings' mean. Left out, they stay as they are. */
  merits?: MeritDto[];
  /**
   * Merits count towards it.
   * @minimum 0
   * @maximum 1000000
   */
  minimum?: number;
  /** The ids of the criteria and merits that break ties, in order. */
  tieBreak: string[];
  id: number;
  /**
   * For a call's copy, the library's rubric that it came from.
   * @nullable
   */
  copiedFromId: number | null;
  /** The most that a project can get, merits included. */
  maxTotal: number;
  /** It has evaluations, so only its name and description can change. */
  frozen: boolean;
  projectTypeIds: number[];
  /** To send as `seen` when changing or deleting it. */
  stamp: string;
}

export interface NewRubricDto {
  /** @maxLength 200 */
  name: string;
  /** @maxLength 4000 */
  description: string;
  sections: RubricSectionDto[];
  /** What the portal works out and adds to the readings' mean. Left out, they stay as they are. */
  merits?: MeritDto[];
  /**
   * Merits count towards it.
   * @minimum 0
   * @maximum 1000000
   */
  minimum?: number;
  /** The ids of the criteria and merits that break ties, in order. */
  tieBreak: string[];
  /** For a call's rubric: the project types that are to use it from now on. */
  projectTypeIds?: number[];
  /** Without it, the rubric goes to the library. */
  convocatoriaId?: number;
}

export interface RubricInputDto {
  /** @maxLength 200 */
  name: string;
  /** @maxLength 4000 */
  description: string;
  sections: RubricSectionDto[];
  /** What the portal works out and adds to the readings' mean. Left out, they stay as they are. */
  merits?: MeritDto[];
  /**
   * Merits count towards it.
   * @minimum 0
   * @maximum 1000000
   */
  minimum?: number;
  /** The ids of the criteria and merits that break ties, in order. */
  tieBreak: string[];
  /** For a call's rubric: the project types that are to use it from now on. */
  projectTypeIds?: number[];
}

export interface LogoDto {
  digest: string;
  name: string;
}

export type TemplateKey = typeof TemplateKey[keyof typeof TemplateKey];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const TemplateKey = {
  admision: 'admision',
  provisional: 'provisional',
  definitiva: 'definitiva',
  acta: 'acta',
  certificado: 'certificado',
  aviso_subsanacion: 'aviso_subsanacion',
  aviso_exclusion: 'aviso_exclusion',
  aviso_lista: 'aviso_lista',
  aviso_oferta: 'aviso_oferta',
  aviso_decision: 'aviso_decision',
} as const;

export interface TemplateVariableDto {
  name: string;
  meaning: string;
  required: boolean;
}

export interface TemplateDto {
  key: TemplateKey;
  title: string;
  purpose: string;
  text: string;
  shipped: string;
  variables: TemplateVariableDto[];
  /** Send it as `seen` to change this template. */
  stamp: string;
}

export interface StationeryDto {
  authority: string;
  signatory: string;
  signatoryPosition: string;
  place: string;
  /** The shipped wording, until it is changed. */
  appeals: string;
  hasShippedAppeals: boolean;
  logos: LogoDto[];
  templates: TemplateDto[];
  edit: ActionDto;
  /** The stamp of the five texts. Send it as `seen` to change them. */
  stamp: string;
}

export interface StationeryInputDto {
  /**
   * Who resolves the call. By default, the portal's title.
   * @maxLength 200
   */
  authority?: string;
  /** @maxLength 200 */
  signatory?: string;
  /** @maxLength 200 */
  signatoryPosition?: string;
  /** @maxLength 100 */
  place?: string;
  /**
   * The appeals that every decision and its notice state.
   * @maxLength 4000
   */
  appeals?: string;
}

export interface TemplateInputDto {
  /** @maxLength 20000 */
  text: string;
}

export interface PreviewLineDto {
  isHeading: boolean;
  text: string;
}

export interface TemplatePreviewDto {
  /** In Spanish: where its data comes from. */
  basis: string;
  lines: PreviewLineDto[];
}

export interface AddresseeDto {
  name: string;
  /** A mail was queued for them. */
  hasMail: boolean;
  /**
   * When the mail server took it.
   * @nullable
   */
  mailedAt: string | null;
  /** @nullable */
  openedAt: string | null;
}

export interface FormalNoticeDto {
  id: number;
  title: string;
  /**
   * Its authors get null until one of them opens it, if that starts its term.
   * @nullable
   */
  body: string | null;
  /** The page that shows the decision. */
  path: string;
  availableAt: string;
  /** In Spanish: from when its terms count. */
  effect: string;
  addressees: AddresseeDto[];
  /** The caller is one of the project's authors, and has not opened it. */
  isUnopened: boolean;
  /** Its page still shows what it says: it is the last notice that leads there, or it starts a term. */
  isCurrent: boolean;
}

/**
 * @nullable
 */
export type ConvocatoriaRefDtoCloses = DeadlineDto | null;

/**
 * Until when the caller, or the project's owner, may still submit although the call has closed.
 * @nullable
 */
export type ConvocatoriaRefDtoLateUntil = DeadlineDto | null;

export interface ConvocatoriaRefDto {
  status: ConvocatoriaStatus;
  id: number;
  title: string;
  /** @nullable */
  closes: ConvocatoriaRefDtoCloses;
  blindReview: boolean;
  /**
   * Until when the caller, or the project's owner, may still submit although the call has closed.
   * @nullable
   */
  lateUntil: ConvocatoriaRefDtoLateUntil;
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

export type SubsanacionKind = typeof SubsanacionKind[keyof typeof SubsanacionKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const SubsanacionKind = {
  solicitud: 'solicitud',
  reformulacion: 'reformulacion',
  justificacion: 'justificacion',
} as const;

export interface OpenSubsanacionDto {
  status: SubsanacionStatus;
  kind: SubsanacionKind;
  id: number;
}

export interface ProjectActionsDto {
  edit?: ActionDto;
  submit?: ActionDto;
  withdraw?: ActionDto;
  share?: ActionDto;
  transfer?: ActionDto;
  delete?: ActionDto;
  admit?: ActionDto;
  exclude?: ActionDto;
  readmit?: ActionDto;
  requestSubsanacion?: ActionDto;
  /** While a subsanación is open: noting items for the round after it. */
  noteForNextRound?: ActionDto;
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
  /** For a blind reader, a placeholder with the id 0. */
  owner: NamedDto;
  /** It is still under way, and its owner has deleted their account. */
  needsOwner: boolean;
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
  /** It competes, and an endorsement that it needs is missing or refused. */
  lacksEndorsements: boolean;
  /** To send as `seen` with a decision on it. */
  stamp: string;
  actions: ProjectActionsDto;
  /**
   * Null for a draft, and for a blind reader.
   * @nullable
   */
  registryNumber: number | null;
  /**
   * In a call with blind review, what its readers know it by.
   * @nullable
   */
  alias: string | null;
  id: number;
  title: string;
}

export interface ProjectPageDto {
  items: ProjectSummaryDto[];
  total: number;
}

/**
 * The `stamp` of each row as the user saw it, by id. A changed row is refused.
 */
export type SeenProjectsDtoSeen = {[key: string]: string};

export interface SeenProjectsDto {
  projectIds: number[];
  /** The `stamp` of each row as the user saw it, by id. A changed row is refused. */
  seen: SeenProjectsDtoSeen;
}

/**
 * The `stamp` of each row as the user saw it, by id. A changed row is refused.
 */
export type BulkExcludeDtoSeen = {[key: string]: string};

export interface BulkExcludeDto {
  projectIds: number[];
  /** The `stamp` of each row as the user saw it, by id. A changed row is refused. */
  seen: BulkExcludeDtoSeen;
  /** Reasons of the kind `exclusion`. */
  reasonIds: number[];
  /** @maxLength 2000 */
  comment?: string;
}

/**
 * The `stamp` of each row as the user saw it, by id. A changed row is refused.
 */
export type BulkTransferDtoSeen = {[key: string]: string};

export interface BulkTransferDto {
  projectIds: number[];
  /** The `stamp` of each row as the user saw it, by id. A changed row is refused. */
  seen: BulkTransferDtoSeen;
  /** @maxLength 2000 */
  reason: string;
  ownerId: number;
}

export interface CreateProjectDto {
  projectTypeId: number;
  /** @maxLength 200 */
  title?: string;
  /** One of the caller's projects, whose content is the starting point. */
  copyFromId?: number;
  /** For staff: the presentador on whose behalf it is filed. */
  ownerId?: number;
}

export interface TeamMemberDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 1000 */
  name: string;
  /** @maxLength 1000 */
  email: string;
  /** @nullable */
  centerId: number | null;
  /**
   * The id of one of the form's team roles, or free text if it has none.
   * @maxLength 1000
   */
  role: string;
  /** @maxLength 1000 */
  taxId: string;
}

export type PartnerKind = typeof PartnerKind[keyof typeof PartnerKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const PartnerKind = {
  center: 'center',
  company: 'company',
} as const;

export interface PartnerDto {
  /** @maxLength 40 */
  id: string;
  kind: PartnerKind;
  /**
   * It is set when the partner is a centre.
   * @nullable
   */
  centerId: number | null;
  /**
   * It is set when the partner is a company.
   * @maxLength 1000
   */
  name: string;
  /** @maxLength 1000 */
  taxId: string;
  /**
   * Where a company is asked for its commitment. Left out, it stays as it is.
   * @maxLength 1000
   */
  email?: string;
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
  /**
   * The partner centre that spends it. Absent for the lead centre.
   * @maxLength 40
   */
  partnerId?: string;
  /** In cents, with tax. */
  amount: number;
  /** @nullable */
  partnerName: string | null;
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

export type ContentDtoAnswersOneOfItemCells = {[key: string]: string | number | boolean | string[]};

export type ContentDtoAnswersOneOfItem = {
  id: string;
  cells: ContentDtoAnswersOneOfItemCells;
};

/**
 * By field id. Amounts are cents, and options, centres, families and files are ids.
 */
export type ContentDtoAnswers = {[key: string]: string | number | boolean | string[] | ContentDtoAnswersOneOfItem[]};

export type ContentDtoDocuments = {[key: string]: {[key: string]: number}};

/**
 * @nullable
 */
export type ContentDtoCenter = NamedDto | null;

export interface ContentDto {
  /** By field id. Amounts are cents, and options, centres, families and files are ids. */
  answers: ContentDtoAnswers;
  documents: ContentDtoDocuments;
  title: string;
  /** @nullable */
  center: ContentDtoCenter;
  families: NamedDto[];
  team: TeamMemberDto[];
  partners: PartnerDto[];
  /** The files that the answers and the documents name. */
  files: FileDto[];
  budget: PricedLineDto[];
  sectionTotals: SectionTotalDto[];
  /** In cents. */
  total: number;
  /** All but the budget, in words and in the form's order, as a reader or a PDF shows it. */
  blocks: BlockDto[];
}

export interface SubmittedVersionDto {
  number: number;
  submittedAt: string;
  /** SHA-256 of the content and of its files' digests. */
  digest: string;
  content: ContentDto;
}

export type FormChangeKind = typeof FormChangeKind[keyof typeof FormChangeKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const FormChangeKind = {
  added: 'added',
  changed: 'changed',
  removed: 'removed',
  inactive: 'inactive',
} as const;

export interface FormChangeDto {
  kind: FormChangeKind;
  label: string;
  /** What was written there and has no place in the new form. */
  formerText?: string;
}

export interface WorkingCopyDto {
  content: ContentDto;
  /** How the form has changed under it. */
  formChanges: FormChangeDto[];
  /** To send as `seen` when dismissing them. */
  formChangesStamp: string;
  /** To send as `seen` when deleting the draft or discarding its changes. */
  stamp: string;
  savedAt: string;
  /** It differs from the version in force. */
  hasUnsentChanges: boolean;
}

export interface PlaceDto {
  /** The id of a table's row, a member, a partner or a budget line. */
  entryId: string;
  /** The ids of the row's columns that are at fault, or the names of the entry's properties. */
  inputs: string[];
  /** The problem's message without the words that say where it is. */
  message: string;
}

export interface ProblemDto {
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target: string;
  label: string;
  message: string;
  /** Present when the problem is about one entry of a list. */
  place?: PlaceDto;
  /** It passes a limit of the project type, so it is wrong already and not merely unfinished. */
  exceeds?: boolean;
}

export interface ExclusionReasonDto {
  code: string;
  title: string;
  text: string;
}

export interface ExclusionDto {
  /** The reasons as they read when the project was excluded. */
  reasons: ExclusionReasonDto[];
  comment: string;
}

export interface AddedDocumentDto {
  title: string;
  file: FileDto;
  /** Blind readers get it. */
  shown: boolean;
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
export type ProjectDtoExclusion = ExclusionDto | null;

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
  /** It has been asked for endorsements, and the caller can see them. */
  hasEndorsements: boolean;
  /** Its rubric has merits, and the caller can see them. */
  hasMerits: boolean;
  /** The caller owns it, co-authors it, is in its team or heads one of its centres. */
  participates: boolean;
  /** The caller can read its result and its final report, once there are any. */
  seesOutcome: boolean;
  /** It has accepted an award at some time, and the caller may read its `execution`. */
  hasExecution: boolean;
  /** The caller can read and write its `messages`. */
  hasThread: boolean;
  /** It has or can have a card in the bank, and the caller may read it. */
  hasCard: boolean;
  /** @nullable */
  exclusion: ProjectDtoExclusion;
  /** Under blind review, for staff with no stake in it: the documents that subsanaciones added. */
  addedDocuments: AddedDocumentDto[];
  convocatoria: ConvocatoriaRefDto;
  projectType: NamedDto;
  /** For a blind reader, a placeholder with the id 0. */
  owner: NamedDto;
  /** It is still under way, and its owner has deleted their account. */
  needsOwner: boolean;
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
  /** It competes, and an endorsement that it needs is missing or refused. */
  lacksEndorsements: boolean;
  /** To send as `seen` with a decision on it. */
  stamp: string;
  actions: ProjectActionsDto;
  /**
   * Null for a draft, and for a blind reader.
   * @nullable
   */
  registryNumber: number | null;
  /**
   * In a call with blind review, what its readers know it by.
   * @nullable
   */
  alias: string | null;
  id: number;
  title: string;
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
  /**
   * The partner centre that spends it. Absent for the lead centre.
   * @maxLength 40
   */
  partnerId?: string;
}

export type SaveProjectDtoAnswersOneOfItemCells = {[key: string]: string | number | boolean | string[]};

export type SaveProjectDtoAnswersOneOfItem = {
  id: string;
  cells: SaveProjectDtoAnswersOneOfItemCells;
};

/**
 * The answers that change, by field id. Null removes one.
 */
export type SaveProjectDtoAnswers = {[key: string]: string | null | number | boolean | string[] | SaveProjectDtoAnswersOneOfItem[]};

/**
 * Only those that change, by attachment id: a file's id under `main`, or under each partner's id.
 */
export type SaveProjectDtoDocuments = {[key: string]: {[key: string]: number} | null};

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
  /** The answers that change, by field id. Null removes one. */
  answers?: SaveProjectDtoAnswers;
  /** All the members. */
  team?: TeamMemberDto[];
  /** All the partners. */
  partners?: PartnerDto[];
  /** All the lines. */
  budget?: BudgetLineDto[];
  /** Only those that change, by attachment id: a file's id under `main`, or under each partner's id. */
  documents?: SaveProjectDtoDocuments;
}

export interface ReviewedVersionDto {
  /**
   * The version that the user reviewed. If it is no longer the latest, the reply is 409.
   * @minimum 0
   * @maximum 2147483647
   */
  version: number;
}

export interface WithdrawProjectDto {
  /** @maxLength 2000 */
  reason?: string;
}

export interface AdmitProjectDto {
  /**
   * The number of the version that was reviewed.
   * @minimum 1
   * @maximum 2147483647
   */
  submittedVersion: number;
}

export interface ExcludeProjectDto {
  /** Reasons of the kind `exclusion`. */
  reasonIds: number[];
  /** @maxLength 2000 */
  comment?: string;
}

export interface OwnProjectDto {
  id: number;
  title: string;
}

export type VersionCause = typeof VersionCause[keyof typeof VersionCause];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const VersionCause = {
  solicitud: 'solicitud',
  subsanacion: 'subsanacion',
  verificacion: 'verificacion',
} as const;

export interface VersionSummaryDto {
  cause: VersionCause;
  number: number;
  submittedAt: string;
  /** In cents. */
  requestedAmount: number;
  inForce: boolean;
  /** The caller can download its receipt. */
  hasReceipt: boolean;
  /**
   * The number of the version that was in force when it was sent. Null for the first.
   * @nullable
   */
  comparedWith: number | null;
  /** The parts that differ from that version. */
  changed: string[];
}

export type EarlierTextCause = typeof EarlierTextCause[keyof typeof EarlierTextCause];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const EarlierTextCause = {
  edited: 'edited',
  overwritten: 'overwritten',
  discarded: 'discarded',
  clash: 'clash',
  unsaved: 'unsaved',
  form: 'form',
} as const;

/**
 * The value in the shape that a save takes. For a budget section, that is its lines.
 */
export type EarlierTextDtoValue = string | number | boolean | unknown[];

export interface EarlierTextDto {
  /** The value in the shape that a save takes. For a budget section, that is its lines. */
  value: EarlierTextDtoValue;
  cause: EarlierTextCause;
  id: number;
  /**
   * Where its value can be saved again. Null if the form no longer has that place.
   * @nullable
   */
  target: string | null;
  label: string;
  /** The value in words. */
  text: string;
  /**
   * The name of whoever last saved it, where that is known.
   * @nullable
   */
  writer: string | null;
  writtenAt: string;
}

export interface DraftHistoryDto {
  items: EarlierTextDto[];
  total: number;
  /** The parts of the form that have earlier texts. */
  parts: TargetDto[];
}

/**
 * `clash` also tells whoever wrote what the working copy holds there. By default, `unsaved`.
 */
export type SetAsideCause = typeof SetAsideCause[keyof typeof SetAsideCause];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const SetAsideCause = {
  clash: 'clash',
  unsaved: 'unsaved',
} as const;

export type SetAsideDtoAnswersOneOfItemCells = {[key: string]: string | number | boolean | string[]};

export type SetAsideDtoAnswersOneOfItem = {
  id: string;
  cells: SetAsideDtoAnswersOneOfItemCells;
};

/**
 * The answers that change, by field id. Null removes one.
 */
export type SetAsideDtoAnswers = {[key: string]: string | null | number | boolean | string[] | SetAsideDtoAnswersOneOfItem[]};

/**
 * Only those that change, by attachment id: a file's id under `main`, or under each partner's id.
 */
export type SetAsideDtoDocuments = {[key: string]: {[key: string]: number} | null};

export interface SetAsideDto {
  /** @maxLength 50000 */
  title?: string;
  /** @nullable */
  centerId?: number | null;
  familyIds?: number[];
  /** The answers that change, by field id. Null removes one. */
  answers?: SetAsideDtoAnswers;
  /** All the members. */
  team?: TeamMemberDto[];
  /** All the partners. */
  partners?: PartnerDto[];
  /** All the lines. */
  budget?: BudgetLineDto[];
  /** Only those that change, by attachment id: a file's id under `main`, or under each partner's id. */
  documents?: SetAsideDtoDocuments;
  /** `clash` also tells whoever wrote what the working copy holds there. By default, `unsaved`. */
  cause?: SetAsideCause;
}

export interface PresenceInputDto {
  /**
   * The part that the caller is writing in, such as `field:resumen`.
   * @maxLength 60
   */
  target?: string;
}

export interface PresentAuthorDto {
  id: number;
  name: string;
  /** Empty if they are writing in no part. */
  target: string;
}

export interface PresenceDto {
  /** The working copy's version. If it is above the caller's, somebody has saved since. */
  version: number;
  /** The number of the version in force, once there is one. Submitting leaves the working copy's as it was. */
  submitted?: number;
  others: PresentAuthorDto[];
  /** When to ask again. It is sooner while someone else is there. */
  againInSeconds: number;
}

export interface MentionDto {
  /** The member, author, centre or company that is named. */
  party: string;
  /** The words that name them, and those on either side. */
  before: string;
  words: string;
  after: string;
  /** In a document whose pages are known. */
  page?: number;
}

export interface RevealingPlaceDto {
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target: string;
  label: string;
  file?: FileDto;
  /** The first 20. */
  mentions: MentionDto[];
  total: number;
}

export interface UncheckedFileDto {
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target: string;
  label: string;
  file: FileDto;
  reason: string;
}

export interface AnonymityDto {
  places: RevealingPlaceDto[];
  /** The files that readers get and the portal could not read whole. */
  unchecked: UncheckedFileDto[];
  /** How many pictures the texts have. Only their descriptions are checked. */
  pictures: number;
}

export interface ShowToReadersDto {
  shown: boolean;
}

export interface CoauthorDto {
  id: number;
  name: string;
  email: string;
  /** They have not activated their account yet. */
  invited: boolean;
  /** Whether the address is known to be this account's. */
  emailProved: boolean;
  remove?: ActionDto;
}

export interface AwaitedCoauthorDto {
  id: number;
  name: string;
  email: string;
  remove?: ActionDto;
}

export interface ProjectPeopleDto {
  coauthors: CoauthorDto[];
  /** Those who are invited and have no access yet. Only its authors see them. */
  awaited: AwaitedCoauthorDto[];
  /**
   * The coordinador who started it on its owner's behalf.
   * @nullable
   */
  filedBy: string | null;
  /** The members of the team who say that they take no part. */
  disowned: string[];
}

export interface AddCoauthorDto {
  email: string;
  /**
   * Needed unless the address is proved, and its account can write projects.
   * @maxLength 100
   */
  firstName?: string;
  /** @maxLength 100 */
  lastName?: string;
}

/**
 * The one-use link, if the account has just been created.
 * @nullable
 */
export type AddedCoauthorDtoInvitation = InvitationDto | null;

export interface AddedCoauthorDto {
  id: number;
  name: string;
  /** They have no access until they prove the address and can write projects. `id` is then 0. */
  awaited: boolean;
  /**
   * The one-use link, if the account has just been created.
   * @nullable
   */
  invitation: AddedCoauthorDtoInvitation;
}

export interface TransferProjectDto {
  /** @maxLength 2000 */
  reason: string;
  ownerId: number;
}

export interface TeamMembershipDto {
  projectId: number;
  title: string;
  convocatoria: string;
  owner: string;
  /** @nullable */
  disownedAt: string | null;
}

export type ContentChangesDtoAnswersOneOfItemCells = {[key: string]: string | number | boolean | string[]};

export type ContentChangesDtoAnswersOneOfItem = {
  id: string;
  cells: ContentChangesDtoAnswersOneOfItemCells;
};

/**
 * The answers that change, by field id. Null removes one.
 */
export type ContentChangesDtoAnswers = {[key: string]: string | null | number | boolean | string[] | ContentChangesDtoAnswersOneOfItem[]};

/**
 * Only those that change, by attachment id: a file's id under `main`, or under each partner's id.
 */
export type ContentChangesDtoDocuments = {[key: string]: {[key: string]: number} | null};

export interface ContentChangesDto {
  /** @maxLength 50000 */
  title?: string;
  /** @nullable */
  centerId?: number | null;
  familyIds?: number[];
  /** The answers that change, by field id. Null removes one. */
  answers?: ContentChangesDtoAnswers;
  /** All the members. */
  team?: TeamMemberDto[];
  /** All the partners. */
  partners?: PartnerDto[];
  /** All the lines. */
  budget?: BudgetLineDto[];
  /** Only those that change, by attachment id: a file's id under `main`, or under each partner's id. */
  documents?: ContentChangesDtoDocuments;
}

export interface FormTrialDto {
  form: FormDto;
  /** A trial stores no file, so any id stands for one. */
  content: ContentChangesDto;
}

export interface TrialResultDto {
  content: ContentDto;
  problems: ProblemDto[];
}

export type PastedList = typeof PastedList[keyof typeof PastedList];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const PastedList = {
  budget: 'budget',
  team: 'team',
  table: 'table',
} as const;

export interface PasteDto {
  list: PastedList;
  /**
   * As a spreadsheet copies it: a line for each row, with tabs between its cells.
   * @maxLength 500000
   */
  text: string;
  /** A table's columns. */
  columns?: ColumnDto[];
  /** The form's team roles, if it has any. */
  roles?: FieldOptionDto[];
  /** For each pasted column, the id of the column that it goes to, or empty. Left out, it is guessed. */
  mapping?: string[];
  /** Whether the first row names the columns. Left out, it is guessed. */
  hasHeader?: boolean;
}

export type PastedRowDtoValuesOneOfItemCells = {[key: string]: string | number | boolean | string[]};

export type PastedRowDtoValuesOneOfItem = {
  id: string;
  cells: PastedRowDtoValuesOneOfItemCells;
};

/**
 * What was read, by column id. Amounts are cents, and options, centres and families are ids.
 */
export type PastedRowDtoValues = {[key: string]: string | number | boolean | string[] | PastedRowDtoValuesOneOfItem[]};

export interface PastedRowDto {
  /** What was read, by column id. Amounts are cents, and options, centres and families are ids. */
  values: PastedRowDtoValues;
  /** Its cells as they were pasted. */
  texts: string[];
  /** Beside each, why it cannot be read, or empty. */
  errors: string[];
  /** It is a sheet's own total, and not one more row. */
  isTotal: boolean;
}

export interface PastedRowsDto {
  /** The columns that a pasted one can go to. */
  columns: FieldOptionDto[];
  /** `?` marks a column of figures whose meaning cannot be guessed. */
  mapping: string[];
  /** Empty if the first row is data. */
  header: string[];
  rows: PastedRowDto[];
}

export type EndorsementKind = typeof EndorsementKind[keyof typeof EndorsementKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const EndorsementKind = {
  leadCenter: 'leadCenter',
  partnerCenter: 'partnerCenter',
  company: 'company',
  member: 'member',
} as const;

export interface ProjectRefDto {
  id: number;
  title: string;
  /**
   * Null for a draft, and for a blind reader.
   * @nullable
   */
  registryNumber: number | null;
  /**
   * In a call with blind review, what its readers know it by.
   * @nullable
   */
  alias: string | null;
}

/**
 * The signed document from which staff recorded it.
 * @nullable
 */
export type EndorsementAnswerDtoFile = FileDto | null;

export interface EndorsementAnswerDto {
  at: string;
  /**
   * In Spanish: how it was given. It is null for a dispensation.
   * @nullable
   */
  channel: string | null;
  /** @nullable */
  signedBy: string | null;
  /** @nullable */
  reason: string | null;
  /** It came after the term had ended. */
  late: boolean;
  /** The number and the digest of the version that it was given to. */
  version: number;
  digest: string;
  /**
   * The signed document from which staff recorded it.
   * @nullable
   */
  file: EndorsementAnswerDtoFile;
}

export interface EndorsementActionsDto {
  remind?: ActionDto;
  record?: ActionDto;
  attach?: ActionDto;
  dispense?: ActionDto;
  reopen?: ActionDto;
}

/**
 * While it is awaited: its term, and in Spanish how it has been asked.
 * @nullable
 */
export type EndorsementDtoTerm = DeadlineDto | null;

/**
 * @nullable
 */
export type EndorsementDtoAnswer = EndorsementAnswerDto | null;

export interface EndorsementDto {
  kind: EndorsementKind;
  status: EndorsementStatus;
  id: number;
  project: ProjectRefDto;
  /** The centre, the company or the member. */
  name: string;
  /** In Spanish: its place in the project. */
  role: string;
  /** What an item of a subsanación calls it. */
  target: string;
  /**
   * The address that the applicant gave, or for staff a centre's official one.
   * @nullable
   */
  email: string | null;
  askedAt: string;
  /**
   * While it is awaited: its term, and in Spanish how it has been asked.
   * @nullable
   */
  term: EndorsementDtoTerm;
  /** @nullable */
  reach: string | null;
  /** @nullable */
  answer: EndorsementDtoAnswer;
  /** To send as `seen` with a decision on it. */
  stamp: string;
  actions: EndorsementActionsDto;
}

export interface EndorsementPageDto {
  items: EndorsementDto[];
  total: number;
}

export interface RecordEndorsementDto {
  granted: boolean;
  /**
   * Required to refuse. The project's authors and staff read it.
   * @maxLength 2000
   */
  reason?: string;
  /**
   * Who signs the document.
   * @maxLength 200
   */
  signedBy: string;
}

/**
 * @nullable
 */
export type EndorsementRequestDtoTerm = DeadlineDto | null;

/**
 * @nullable
 */
export type EndorsementRequestDtoAnswer = EndorsementAnswerDto | null;

export interface EndorsementRequestDto {
  kind: EndorsementKind;
  status: EndorsementStatus;
  /** In Spanish, as in «Visto bueno de CIFP Los Alisios». */
  label: string;
  role: string;
  /** In Spanish: what saying yes declares. */
  statement: string;
  /**
   * In Spanish: the change that it asks about, if the project is already under way.
   * @nullable
   */
  change: string | null;
  /** @nullable */
  term: EndorsementRequestDtoTerm;
  project: ProjectBriefDto;
  /** @nullable */
  answer: EndorsementRequestDtoAnswer;
  /** Absent once it has its answer. */
  respond?: ActionDto;
  /** To send as `seen` with the answer. */
  stamp: string;
}

export interface AnswerEndorsementDto {
  granted: boolean;
  /**
   * Required to refuse. The project's authors and staff read it.
   * @maxLength 2000
   */
  reason?: string;
}

export interface EndorsementTokenDto {
  /** @maxLength 200 */
  token: string;
}

export interface LinkAnswerDto {
  /** @maxLength 200 */
  token: string;
  granted: boolean;
  /**
   * Required to refuse. The project's authors and staff read it.
   * @maxLength 2000
   */
  reason?: string;
  /**
   * Required for a centre or a company.
   * @maxLength 200
   */
  signedBy?: string;
}

export interface RequestedItemDto {
  /**
   * `title`, `team`, `partners`, `field:ID`, `budget:ID`, `attachment:ID`, an endorsement's `target`, or `document` for a new one.
   * @maxLength 60
   */
  target: string;
  /**
   * The name of a new document.
   * @maxLength 200
   */
  title?: string;
  /** @maxLength 4000 */
  message: string;
  /** The reusable reason that the message started from. */
  reasonId?: number;
}

export interface RequestSubsanacionDto {
  items: RequestedItemDto[];
  projectId: number;
}

export type ExtensionStatus = typeof ExtensionStatus[keyof typeof ExtensionStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExtensionStatus = {
  solicitada: 'solicitada',
  concedida: 'concedida',
  denegada: 'denegada',
} as const;

export interface ExtensionDto {
  status: ExtensionStatus;
  workingDays: number;
  reason: string;
  /** The coordinador's reason. */
  answer?: string;
}

export interface SubsanacionItemDto {
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target: string;
  label: string;
  message: string;
  id: number;
  /** What correcting the target may newly require, which unlocks with it. */
  reveals: string[];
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
  /** Declares it `vencida`, and its project `desistido` if it is about the application. */
  expire?: ActionDto;
  askExtension?: ActionDto;
  decideExtension?: ActionDto;
}

/**
 * The project as answered.
 * @nullable
 */
export type SubsanacionDtoAfter = ContentDto | null;

/**
 * @nullable
 */
export type SubsanacionDtoExtension = ExtensionDto | null;

export interface SubsanacionDto {
  status: SubsanacionStatus;
  kind: SubsanacionKind;
  form: FormDto;
  /** The project when the subsanación was made. */
  before: ContentDto;
  /**
   * The project as answered.
   * @nullable
   */
  after: SubsanacionDtoAfter;
  /**
   * The answer's version, if the caller can download its receipt.
   * @nullable
   */
  receiptVersion: number | null;
  /** For staff: how many items wait for another round. */
  waitingItems: number;
  id: number;
  projectId: number;
  project: ProjectRefDto;
  /** Its place among the project's subsanaciones of its kind, from 1. */
  round: number;
  createdAt: string;
  /** The last instant that is still in time. */
  deadline: string;
  term: DeadlineDto;
  /** In Spanish: what follows if it goes unanswered. */
  ifUnanswered: string;
  /** @nullable */
  respondedAt: string | null;
  answeredLate: boolean;
  /** @nullable */
  extension: SubsanacionDtoExtension;
  /** The most working days that an extension can add. */
  longestExtension: number;
  /**
   * Why it ended with no verdict.
   * @nullable
   */
  closingReason: string | null;
  items: SubsanacionItemDto[];
  actions: SubsanacionActionsDto;
}

/**
 * The `stamp` of each row as the user saw it, by id. A changed row is refused.
 */
export type BulkRequestDtoSeen = {[key: string]: string};

export interface BulkRequestDto {
  projectIds: number[];
  items: RequestedItemDto[];
  /** The `stamp` of each row as the user saw it, by id. A changed row is refused. */
  seen: BulkRequestDtoSeen;
}

export interface NextRoundDto {
  /** The deadline that it would have if issued now. */
  term: DeadlineDto;
  round: number;
  /** What the last round rejected, and what was noted for this one. */
  items: RequestedItemDto[];
}

export interface RequestedItemsDto {
  items: RequestedItemDto[];
}

/**
 * @nullable
 */
export type SubsanacionSummaryDtoExtension = ExtensionDto | null;

export interface SubsanacionSummaryDto {
  status: SubsanacionStatus;
  kind: SubsanacionKind;
  id: number;
  projectId: number;
  project: ProjectRefDto;
  /** Its place among the project's subsanaciones of its kind, from 1. */
  round: number;
  createdAt: string;
  /** The last instant that is still in time. */
  deadline: string;
  term: DeadlineDto;
  /** In Spanish: what follows if it goes unanswered. */
  ifUnanswered: string;
  /** @nullable */
  respondedAt: string | null;
  answeredLate: boolean;
  /** @nullable */
  extension: SubsanacionSummaryDtoExtension;
  /** The most working days that an extension can add. */
  longestExtension: number;
  /**
   * Why it ended with no verdict.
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

export interface SubsanacionCountsDto {
  /** Unanswered, and still in time. */
  running: number;
  overdue: number;
  toVerify: number;
  closed: number;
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
  /** For staff: asks again at once for what is rejected, and for what was noted meanwhile. */
  newRound?: boolean;
}

export interface AskExtensionDto {
  /** @maxLength 2000 */
  reason: string;
  /**
   * At most half the term.
   * @minimum 1
   * @maximum 30
   */
  workingDays: number;
}

export interface DecideExtensionDto {
  granted: boolean;
  /**
   * Required to deny it.
   * @maxLength 2000
   */
  reason?: string;
}

export interface SelfScoredMeritDto {
  id: string;
  title: string;
  description: string;
  maxPoints: number;
  /** @nullable */
  minimum: number | null;
  /** What the portal works out. */
  computed: number;
  /** In Spanish: what it counted. */
  basis: string;
}

export interface SelfScoreDto {
  items: SelfScoredMeritDto[];
  total: number;
  maxTotal: number;
}

export type MeritStatus = typeof MeritStatus[keyof typeof MeritStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const MeritStatus = {
  pendiente: 'pendiente',
  cambiado: 'cambiado',
  reabierto: 'reabierto',
  validado: 'validado',
} as const;

export interface ReviewedMeritDto {
  status: MeritStatus;
  /** What counts now: what staff decided or, until they do, what is computed. */
  points: number;
  /**
   * Why those are not the computed points.
   * @nullable
   */
  reason: string | null;
  /**
   * In Spanish: what had been decided, if what it counts has changed since.
   * @nullable
   */
  earlier: string | null;
  id: string;
  title: string;
  description: string;
  maxPoints: number;
  /** @nullable */
  minimum: number | null;
  /** What the portal works out. */
  computed: number;
  /** In Spanish: what it counted. */
  basis: string;
}

export interface ProjectMeritsDto {
  project: ProjectRefDto;
  center: string;
  items: ReviewedMeritDto[];
  total: number;
  maxTotal: number;
  /** Every merit has a validation that still stands. */
  validated: boolean;
  validate?: ActionDto;
  /** To send as `seen` when validating them. */
  stamp: string;
}

export interface MeritCorrectionInputDto {
  /** @maxLength 40 */
  meritId: string;
  /**
   * @minimum 0
   * @maximum 1000
   */
  points: number;
  /**
   * Required unless the points are the computed ones. The project's authors read it with the list.
   * @maxLength 2000
   */
  reason?: string;
}

export interface ValidateMeritsDto {
  /** A merit that is not named keeps the points that it has now. */
  corrections?: MeritCorrectionInputDto[];
}

export interface MeritsPageDto {
  items: ProjectMeritsDto[];
  total: number;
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
  /** Confirms having no conflict, which opens the project. */
  confirm?: ActionDto;
  abstain?: ActionDto;
  score?: ActionDto;
  send?: ActionDto;
  /** After the project has changed, its evaluator can keep the scores or score again. */
  uphold?: ActionDto;
  revise?: ActionDto;
  reopen?: ActionDto;
  annul?: ActionDto;
  recuse?: ActionDto;
}

/**
 * The call's last day for evaluations. A later one is still taken.
 * @nullable
 */
export type EvaluationSummaryDtoDue = DeadlineDto | null;

export interface EvaluationSummaryDto {
  status: EvaluationStatus;
  id: number;
  project: ProjectRefDto;
  convocatoria: NamedDto;
  evaluator: NamedDto;
  isThird: boolean;
  /** Until it is published, its evaluator knows nothing of it. */
  published: boolean;
  /**
   * The call's last day for evaluations. A later one is still taken.
   * @nullable
   */
  due: EvaluationSummaryDtoDue;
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
  /** Send it as `seen` to reopen or annul it. */
  stamp: string;
}

export interface EvaluationPageDto {
  items: EvaluationSummaryDto[];
  total: number;
}

export interface GroundDto {
  ground: string;
  label: string;
}

export interface ConflictCheckDto {
  /** Who is behind the project. Both are empty under blind review. */
  people: string[];
  entities: string[];
  grounds: GroundDto[];
}

export interface ProjectChangeDto {
  /** The parts that differ, among those that the caller may see. */
  targets: TargetDto[];
  current: SubmittedVersionDto;
}

export type RevisionDtoScores = {[key: string]: number};

export type RevisionDtoComments = {[key: string]: string};

export interface RevisionDto {
  scores: RevisionDtoScores;
  comments: RevisionDtoComments;
  sentAt: string;
  /** Why it was superseded. */
  reason: string;
  total: number;
}

/**
 * By criterion id. Until it is sent, only its evaluator sees them.
 */
export type EvaluationDtoScores = {[key: string]: number};

export type EvaluationDtoComments = {[key: string]: string};

/**
 * The version of the project that is read. Null until its evaluator confirms having no conflict.
 * @nullable
 */
export type EvaluationDtoProjectVersion = SubmittedVersionDto | null;

/**
 * Only its evaluator gets this, while they can still abstain.
 * @nullable
 */
export type EvaluationDtoConflictCheck = ConflictCheckDto | null;

/**
 * How the project has changed since it was sent.
 * @nullable
 */
export type EvaluationDtoChange = ProjectChangeDto | null;

/**
 * The call's last day for evaluations. A later one is still taken.
 * @nullable
 */
export type EvaluationDtoDue = DeadlineDto | null;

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
  /**
   * The version of the project that is read. Null until its evaluator confirms having no conflict.
   * @nullable
   */
  projectVersion: EvaluationDtoProjectVersion;
  /** The caller does not see whose the project is. */
  blind: boolean;
  /**
   * Only its evaluator gets this, while they can still abstain.
   * @nullable
   */
  conflictCheck: EvaluationDtoConflictCheck;
  /**
   * How the project has changed since it was sent.
   * @nullable
   */
  change: EvaluationDtoChange;
  /** Its earlier sendings, newest first. */
  revisions: RevisionDto[];
  id: number;
  project: ProjectRefDto;
  convocatoria: NamedDto;
  evaluator: NamedDto;
  isThird: boolean;
  /** Until it is published, its evaluator knows nothing of it. */
  published: boolean;
  /**
   * The call's last day for evaluations. A later one is still taken.
   * @nullable
   */
  due: EvaluationDtoDue;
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
  /** Send it as `seen` to reopen or annul it. */
  stamp: string;
}

/**
 * Its letter in article 23.2 of Ley 40/2015.
 */
export type AbstainDtoGround = typeof AbstainDtoGround[keyof typeof AbstainDtoGround];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const AbstainDtoGround = {
  a: 'a',
  b: 'b',
  c: 'c',
  d: 'd',
  e: 'e',
} as const;

export interface AbstainDto {
  /** Its letter in article 23.2 of Ley 40/2015. */
  ground: AbstainDtoGround;
  /** @maxLength 2000 */
  comment?: string;
}

/**
 * The scores that change, by criterion id. Null removes one.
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
  /** The scores that change, by criterion id. Null removes one. */
  scores?: SaveEvaluationDtoScores;
  comments?: SaveEvaluationDtoComments;
}

export interface ProjectSeatsDto {
  project: ProjectSummaryDto;
  /** How many ordinary readings it waits for. */
  required: number;
  emptySeats: number;
  thirdDue: boolean;
  evaluations: EvaluationSummaryDto[];
  /** The stamp of the project's seats. Send it as `seen` to assign or to waive. */
  stamp: string;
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
  /** The professional families that they share with the project. */
  affinity: number;
  isCorrector: boolean;
  /**
   * Why they cannot take a seat on this project.
   * @nullable
   */
  obstacle: string | null;
  /** The obstacle is only that someone in the project has their name, and staff can lift it. */
  namesake: boolean;
}

export interface AssignDto {
  projectId: number;
  evaluatorIds: number[];
  /** Keeps the seats from their evaluators until the call's assignment is published. */
  unpublished?: boolean;
}

export interface RecuseDto {
  /** @maxLength 2000 */
  reason: string;
  projectId: number;
  userId: number;
}

export interface NamesakeDto {
  /** @maxLength 2000 */
  reason: string;
  projectId: number;
  userId: number;
}

export interface WaiveDto {
  /** @maxLength 2000 */
  reason: string;
  projectId: number;
}

export interface EvaluatorLoadDto {
  /**
   * @minimum 0
   * @maximum 10000
   * @nullable
   */
  minLoad: number | null;
  /**
   * @minimum 0
   * @maximum 10000
   * @nullable
   */
  maxLoad: number | null;
  /** @nullable */
  center: string | null;
  isEvaluador: boolean;
  /** They have not activated their account, so the portal does not propose them. */
  invited: boolean;
  load: number;
  sent: number;
  /** The call's projects that they cannot read. */
  conflicts: number;
  declared: boolean;
  /** The stamp of their two limits. Send it as `seen` to change them. */
  stamp: string;
  id: number;
  name: string;
}

export interface SeatGapDto {
  project: ProjectRefDto;
  emptySeats: number;
  thirdDue: boolean;
  cause: string;
}

export interface AssignmentOverviewDto {
  projects: number;
  seats: number;
  sent: number;
  unpublished: number;
  /** The sum, over the seats, of the families that project and evaluator share. */
  affinity: number;
  /** The page and the search apply to these. */
  evaluators: EvaluatorLoadDto[];
  /** How many of them match the search, on all the pages. */
  total: number;
  /** Every evaluador and corrector, whatever the page and the search. */
  readers: NamedDto[];
  /** A paged reply has only the first 50. */
  gaps: SeatGapDto[];
  gapsTotal: number;
  /** The seats that nobody has, third readings included. */
  emptySeats: number;
  propose?: ActionDto;
  /** The same action governs discarding what is not published. */
  publish?: ActionDto;
  /** The stamp of the unpublished seats. Send it as `seen` to publish, discard or replace them. */
  stamp: string;
}

export interface LoadLimitsDto {
  /**
   * @minimum 0
   * @maximum 10000
   * @nullable
   */
  minLoad: number | null;
  /**
   * @minimum 0
   * @maximum 10000
   * @nullable
   */
  maxLoad: number | null;
}

export interface CallDeclarationDto {
  centerIds: number[];
  /** Full names or e-mail addresses. */
  people: string[];
  convocatoria: NamedDto;
  /** @nullable */
  declaredAt: string | null;
}

export interface DeclarationDto {
  centerIds: number[];
  /** Full names or e-mail addresses. */
  people: string[];
}

export type ComparedReadingDtoScores = {[key: string]: number};

export type ComparedReadingDtoComments = {[key: string]: string};

export interface ComparedReadingDto {
  scores: ComparedReadingDtoScores;
  comments: ComparedReadingDtoComments;
  id: number;
  evaluator: string;
  isThird: boolean;
  counts: boolean;
  total: number;
}

/**
 * Mean raw points by criterion id, and the points of each merit by its id.
 */
export type ResultDtoCriteria = {[key: string]: number};

/**
 * Mean weighted points, by section id.
 */
export type ResultDtoSections = {[key: string]: number};

export interface ResultDto {
  /** Mean raw points by criterion id, and the points of each merit by its id. */
  criteria: ResultDtoCriteria;
  /** Mean weighted points, by section id. */
  sections: ResultDtoSections;
  total: number;
  /** Each minimum that it misses, and a knock-out that stands. */
  shortfalls: string[];
}

/**
 * @nullable
 */
export type ProjectReadingsDtoResult = ResultDto | null;

export interface ProjectReadingsDto {
  rubric: RubricDto;
  /** The sent ones. */
  readings: ComparedReadingDto[];
  /** @nullable */
  result: ProjectReadingsDtoResult;
  /** What can still change the result. */
  pending: string[];
  /**
   * Why it does without its missing readings.
   * @nullable
   */
  waiver: string | null;
  waive?: ActionDto;
  /** The stamp of the project's seats. Send it as `seen` to assign or to waive. */
  stamp: string;
}

export type FindingKind = typeof FindingKind[keyof typeof FindingKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const FindingKind = {
  seal: 'seal',
  total: 'total',
  history: 'history',
  conflict: 'conflict',
  missing: 'missing',
  discrepancy: 'discrepancy',
  outdated: 'outdated',
} as const;

export interface FindingDto {
  kind: FindingKind;
  project: ProjectRefDto;
  /** @nullable */
  evaluationId: number | null;
  message: string;
}

export interface SeverityDto {
  id: number;
  name: string;
  /** Their readings of projects that somebody else has read too. */
  readings: number;
  /** Their mean distance from those co-readers, as a percentage of the rubric's maximum. Negative is stricter. */
  offset: number;
}

export interface IntegrityDto {
  /** The sent evaluations whose seal and total were worked out again. */
  checked: number;
  /** The page and the search apply to these. */
  findings: FindingDto[];
  /** How many of them match the search, on all the pages. */
  total: number;
  /** How many there are, whatever the search. */
  found: number;
  /** Those that show a change made outside the portal. */
  altered: number;
  severity: SeverityDto[];
}

export type TrialReadingDtoScores = {[key: string]: number | null};

export interface TrialReadingDto {
  scores?: TrialReadingDtoScores;
  isThird?: boolean;
}

export interface TrialMeritDto {
  /** @maxLength 40 */
  id: string;
  /**
   * For units and bands.
   * @minimum 0
   * @maximum 1000000000
   */
  amount?: number;
  /** For options. */
  values?: string[];
}

export interface EvaluationTrialDto {
  rubricId: number;
  rule: ThirdReadingRule;
  readings: TrialReadingDto[];
  merits?: TrialMeritDto[];
}

export interface TriedReadingDto {
  total: number;
  /** A reading counts only if it has no problems. */
  problems: ProblemDto[];
  counts: boolean;
}

/**
 * The points of each merit, by its id.
 */
export type EvaluationTrialResultDtoMerits = {[key: string]: number};

/**
 * @nullable
 */
export type EvaluationTrialResultDtoResult = ResultDto | null;

export interface EvaluationTrialResultDto {
  /** The points of each merit, by its id. */
  merits: EvaluationTrialResultDtoMerits;
  readings: TriedReadingDto[];
  /** The ordinary readings disagree, which calls for a third. */
  disagree: boolean;
  /** @nullable */
  result: EvaluationTrialResultDtoResult;
}

export interface FilingDraftDto {
  projectId: number;
  /** To send with a save. */
  version: number;
  form: FormDto;
  content: ContentDto;
  /** What blocks sending it. */
  problems: ProblemDto[];
}

export type SaveFilingDtoAnswersOneOfItemCells = {[key: string]: string | number | boolean | string[]};

export type SaveFilingDtoAnswersOneOfItem = {
  id: string;
  cells: SaveFilingDtoAnswersOneOfItemCells;
};

/**
 * The answers that change, by field id. Null removes one.
 */
export type SaveFilingDtoAnswers = {[key: string]: string | null | number | boolean | string[] | SaveFilingDtoAnswersOneOfItem[]};

export interface SaveFilingDto {
  /**
   * The version that these changes were made on. An older one gets 409.
   * @minimum 0
   * @maximum 2147483647
   */
  version: number;
  /** The answers that change, by field id. Null removes one. */
  answers?: SaveFilingDtoAnswers;
}

/**
 * @nullable
 */
export type AttestationDtoSignedList = FileDto | null;

/**
 * Only for the staff.
 * @nullable
 */
export type AttestationDtoSignedActa = FileDto | null;

export interface AttestationDto {
  /** @nullable */
  signedList: AttestationDtoSignedList;
  /**
   * Only for the staff.
   * @nullable
   */
  signedActa: AttestationDtoSignedActa;
  bulletin: string;
  bulletinUrl: string;
  /** Send it as `seen` to change any of these. */
  stamp: string;
}

export interface ListSummaryDto {
  kind: ListKind;
  /** Its place among the call's lists of every kind, from 1. */
  number: number;
  title: string;
  publishedAt: string;
  /**
   * Why it replaces the previous list of its kind.
   * @nullable
   */
  reason: string | null;
  /**
   * The number of the later list that stands in its place.
   * @nullable
   */
  replacedBy: number | null;
  /** Its call has been annulled, so it has no effect. */
  annulled: boolean;
  /** Its signed copies and its bulletin's reference. */
  attestation: AttestationDto;
}

export interface ListRowDto {
  outcome: Outcome;
  projectId: number;
  registryNumber: number;
  title: string;
  projectType: string;
  center: string;
  centerCode: string;
  /** Its centre's island, or else its province. Empty when it has neither. */
  island: string;
  families: string[];
  owner: string;
  /** Masked. Empty when the team does not give it. */
  ownerTaxId: string;
  /** @nullable */
  poolId: number | null;
  /**
   * Within its pool. Null for a project that is not ranked.
   * @nullable
   */
  position: number | null;
  /** @nullable */
  score: number | null;
  /** The part of its score that comes from merits, if its rubric has any. */
  merits?: number;
  /** In cents, like the other amounts. */
  requested: number;
  /** What it asked for, less the struck lines. */
  eligible: number;
  /** The most that the committee gives it, if it has set an amount. */
  committeeAmount?: number;
  /** It is there if the award has conditions, and changes with them. Its authors read their text in its result. */
  conditionsStamp?: string;
  awarded: number;
  /** The causes of an exclusion, the minimums missed, or how a tie was broken. */
  notes: string[];
  /**
   * What has happened to it since it was ranked.
   * @nullable
   */
  remark: string | null;
}

export interface CriterionResultDto {
  title: string;
  /**
   * The mean of the readings that count. Null for an unscored comment.
   * @nullable
   */
  score: number | null;
  maxPoints: number;
  weight: number;
  /** The readers' comments, without their names. */
  comments: string[];
}

export interface MeritCorrectionDto {
  /** What the portal worked out. */
  computed: number;
  reason: string;
}

/**
 * @nullable
 */
export type MeritResultDtoCorrection = MeritCorrectionDto | null;

export interface MeritResultDto {
  title: string;
  points: number;
  maxPoints: number;
  /** In Spanish: what the portal counted. */
  basis: string;
  /** @nullable */
  correction: MeritResultDtoCorrection;
}

export interface StruckExpenseDto {
  concept: string;
  amount: number;
  reason: string;
}

export interface RowDetailDto {
  /** How the credit reached it, or why it did not. */
  explanation: string;
  /** @nullable */
  creditLeft: number | null;
  /** @nullable */
  maxScore: number | null;
  readings: number;
  criteria: CriterionResultDto[];
  merits?: MeritResultDto[];
  struckLines: StruckExpenseDto[];
  /** Why the committee set its amount. */
  committeeReason?: string;
  conditions?: string;
}

export interface PublishedResultDto {
  list: ListSummaryDto;
  row: ListRowDto;
  detail: RowDetailDto;
}

export type AlegacionStatus = typeof AlegacionStatus[keyof typeof AlegacionStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const AlegacionStatus = {
  abierta: 'abierta',
  renunciada: 'renunciada',
  presentada: 'presentada',
  estimada: 'estimada',
  desestimada: 'desestimada',
  no_presentada: 'no_presentada',
} as const;

/**
 * What upholding it can bring about.
 */
export type AlegacionEffect = typeof AlegacionEffect[keyof typeof AlegacionEffect];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const AlegacionEffect = {
  readmitir: 'readmitir',
  reabrir: 'reabrir',
  revisar_meritos: 'revisar_meritos',
  revisar_todo: 'revisar_todo',
} as const;

export interface FilingDto {
  form: FormDto;
  content: ContentDto;
  id: number;
  sentAt: string;
  /** It came after its term had ended. */
  late: boolean;
}

export interface AlegacionActionsDto {
  /** Writing its draft, which a co-author can too. */
  write?: ActionDto;
  send?: ActionDto;
  waive?: ActionDto;
  answer?: ActionDto;
}

/**
 * @nullable
 */
export type AlegacionDetailDtoFiling = FilingDto | null;

/**
 * While it has been neither sent nor waived.
 * @nullable
 */
export type AlegacionDetailDtoTerm = DeadlineDto | null;

export interface AlegacionDetailDto {
  status: AlegacionStatus;
  /** What upholding it can bring about. */
  effects: AlegacionEffect[];
  /** @nullable */
  filing: AlegacionDetailDtoFiling;
  id: number;
  project: ProjectRefDto;
  /**
   * While it has been neither sent nor waived.
   * @nullable
   */
  term: AlegacionDetailDtoTerm;
  /** @nullable */
  sentAt: string | null;
  /** @nullable */
  answer: string | null;
  /** @nullable */
  answeredAt: string | null;
  actions: AlegacionActionsDto;
  /** The stamp of the list that it objects to. Send it as `seen` to waive it. */
  stamp: string;
}

export interface AwardActionsDto {
  accept?: ActionDto;
  renounce?: ActionDto;
  /** Declares that it was not accepted in time. */
  lapse?: ActionDto;
  /** Asks again for a budget that fits a partial award. */
  reformulate?: ActionDto;
  rectify?: ActionDto;
}

/**
 * The term to accept the award or to justify it, while that is owed.
 * @nullable
 */
export type AwardDtoTerm = DeadlineDto | null;

export interface AwardDto {
  status: ProjectStatus;
  /** In cents: the credit that it holds now. */
  amount: number;
  /**
   * The last thing that changed it.
   * @nullable
   */
  remark: string | null;
  /**
   * The term to accept the award or to justify it, while that is owed.
   * @nullable
   */
  term: AwardDtoTerm;
  /** Accepting the award accepts them. Empty when there are none. */
  conditions: string;
  /** Its budget is above its amount. */
  partial: boolean;
  actions: AwardActionsDto;
  /** The stamp of its status, amount and conditions. Send it as `seen` with any decision on it. */
  stamp: string;
}

/**
 * From the last published list with scores. Nothing unpublished is here.
 * @nullable
 */
export type ProjectResultDtoPublished = PublishedResultDto | null;

/**
 * It is null until the call is resolved.
 * @nullable
 */
export type ProjectResultDtoAward = AwardDto | null;

export interface ProjectResultDto {
  /**
   * From the last published list with scores. Nothing unpublished is here.
   * @nullable
   */
  published: ProjectResultDtoPublished;
  alegaciones: AlegacionDetailDto[];
  /**
   * It is null until the call is resolved.
   * @nullable
   */
  award: ProjectResultDtoAward;
}

/**
 * While it has been neither sent nor waived.
 * @nullable
 */
export type AlegacionDtoTerm = DeadlineDto | null;

export interface AlegacionDto {
  status: AlegacionStatus;
  id: number;
  project: ProjectRefDto;
  /**
   * While it has been neither sent nor waived.
   * @nullable
   */
  term: AlegacionDtoTerm;
  /** @nullable */
  sentAt: string | null;
  /** @nullable */
  answer: string | null;
  /** @nullable */
  answeredAt: string | null;
  actions: AlegacionActionsDto;
  /** The stamp of the list that it objects to. Send it as `seen` to waive it. */
  stamp: string;
}

/**
 * The last of the silent owners' terms.
 * @nullable
 */
export type CallAlegacionesDtoTerm = DeadlineDto | null;

export interface CallAlegacionesDto {
  /** Those that were sent, the unanswered first. */
  items: AlegacionDto[];
  /** How many owners have waived theirs, and how many have done nothing. */
  waived: number;
  silent: number;
  /**
   * The last of the silent owners' terms.
   * @nullable
   */
  term: CallAlegacionesDtoTerm;
}

export interface AnswerAlegacionDto {
  upheld: boolean;
  /**
   * Its owner reads it, and the committee's report quotes it.
   * @maxLength 10000
   */
  answer: string;
  /** For an upheld one: readmit the project, or reopen its sent evaluations, its merits or both. */
  effect?: AlegacionEffect;
  /**
   * Needed to reopen. The evaluators read this, and neither the alegación nor its answer.
   * @maxLength 2000
   */
  evaluatorNote?: string;
}

export type RectifiedOutcome = typeof RectifiedOutcome[keyof typeof RectifiedOutcome];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const RectifiedOutcome = {
  concedido: 'concedido',
  reserva: 'reserva',
  denegado: 'denegado',
} as const;

export interface RectifyDto {
  /** @maxLength 2000 */
  reason: string;
  outcome: RectifiedOutcome;
  /** In cents. */
  amount?: number;
  /**
   * By default they stay as they are.
   * @maxLength 4000
   */
  conditions?: string;
}

export interface PoolDto {
  /**
   * The type whose own share it is. Null for what the other types have in common.
   * @nullable
   */
  id: number | null;
  name: string;
  /** In cents, like every amount. */
  credit: number;
  awarded: number;
  /** Its type grants hours or recognition, and no money. */
  noMoney?: boolean;
}

/**
 * The term to accept the award or to justify it, while that is owed.
 * @nullable
 */
export type CallAwardDtoTerm = DeadlineDto | null;

export interface CallAwardDto {
  status: ProjectStatus;
  /** @nullable */
  poolId: number | null;
  /** @nullable */
  position: number | null;
  /** In cents: what it holds, and the most that it could get. */
  amount: number;
  claim: number;
  /**
   * The amount that was taken as justified. It is null until the project is closed.
   * @nullable
   */
  approvedAmount: number | null;
  /**
   * The term to accept the award or to justify it, while that is owed.
   * @nullable
   */
  term: CallAwardDtoTerm;
  projectType: string;
  conditions: string;
  /**
   * The corrector of its final report.
   * @nullable
   */
  reviewer: string | null;
  inSubsanacion: boolean;
  /** Send it as `seen` to declare the lapse. */
  stamp: string;
  lapse?: ActionDto;
  projectId: number;
  title: string;
  registryNumber: number;
  center: string;
}

export interface AwardsTallyDto {
  /** The projects that are not denied. */
  listed: number;
  inReserve: number;
  /** The awards that are yet to be accepted. */
  unanswered: number;
  offers: number;
  /** In cents: what all the offers would add. */
  offered: number;
}

export interface OfferDto {
  /** In cents: what it would gain, and what it would then hold. */
  added: number;
  amount: number;
  /** It already has a partial award. */
  completes: boolean;
  /** It would still have less than it needs. */
  partial: boolean;
  projectId: number;
  title: string;
  registryNumber: number;
  center: string;
}

export interface CallAwardsDto {
  pools: PoolDto[];
  /** Pool by pool, in order of position. The denied are left out. */
  items: CallAwardDto[];
  /** How many of them match the search, on all the pages. */
  total: number;
  tally: AwardsTallyDto;
  /** What the free credit would give now. */
  offers: OfferDto[];
  offersDigest: string;
  offer?: ActionDto;
  closeReserve?: ActionDto;
  /** The stamp of the reserve and the offers. Send it as `seen` to close the reserve. */
  stamp: string;
  /** @nullable */
  justificationDueOn: string | null;
  extendJustification?: ActionDto;
}

export interface MakeOffersDto {
  /**
   * The digest of the offers that were reviewed. If they would now differ, the reply is 409.
   * @maxLength 64
   */
  digest: string;
}

export type ListDocument = typeof ListDocument[keyof typeof ListDocument];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ListDocument = {
  lista: 'lista',
  acta: 'acta',
} as const;

export interface BulletinDto {
  /**
   * As in «BOC n.º 45, de 5 de marzo de 2027».
   * @maxLength 300
   */
  bulletin?: string;
  /** @maxLength 1000 */
  bulletinUrl?: string;
}

export interface ListContentDto {
  allocationRule: AllocationRule;
  callTitle: string;
  credit: number;
  /** A list of admitted projects has no pools. */
  pools: PoolDto[];
  /** The coded reasons that its exclusions name. */
  causes: ExclusionReasonDto[];
  /** Every submitted project, once. */
  rows: ListRowDto[];
  /** SHA-256 of all that it stores. */
  digest: string;
}

export interface ListDto {
  kind: ListKind;
  /** Its place among the call's lists of every kind, from 1. */
  number: number;
  title: string;
  publishedAt: string;
  /**
   * Why it replaces the previous list of its kind.
   * @nullable
   */
  reason: string | null;
  /**
   * The number of the later list that stands in its place.
   * @nullable
   */
  replacedBy: number | null;
  /** Its call has been annulled, so it has no effect. */
  annulled: boolean;
  /** Its signed copies and its bulletin's reference. */
  attestation: AttestationDto;
  content: ListContentDto;
  notice: string;
  /** The appeals that it states. Empty in a list that was published with none. */
  appeals: string;
  /**
   * The end of the term to object or to accept, as announced.
   * @nullable
   */
  termEndsAt: string | null;
  /**
   * For a provisional list that corrects another: the registry numbers that it gave a new term.
   * @nullable
   */
  termFor: number[] | null;
  /** It has only the caller's own rows, because they read in a call that is still blind. */
  isExtract: boolean;
  /**
   * Its later end, if a holiday or an outage has moved it since.
   * @nullable
   */
  termExtendedTo: string | null;
}

export interface PublicationStepDto {
  kind: ListKind;
  title: string;
  /**
   * The number of the last list of its kind.
   * @nullable
   */
  published: number | null;
  /** Since that list, awards have changed, or a project has lost something that it could not object to. */
  outdated: boolean;
  publish: ActionDto;
}

export interface UnsettledProjectDto {
  reasons: string[];
  projectId: number;
  title: string;
  registryNumber: number;
  center: string;
}

export interface PublicationDto {
  /** The lists that the call can have at its stage. */
  steps: PublicationStepDto[];
  /** The projects that hold up a list with scores. */
  unsettled: UnsettledProjectDto[];
}

/**
 * @nullable
 */
export type ListChangeDtoBefore = ListRowDto | null;

export interface ListChangeDto {
  /** @nullable */
  before: ListChangeDtoBefore;
  after: ListRowDto;
}

export interface ListPreviewDto {
  content: ListContentDto;
  /** The rows that differ from the last comparable list. */
  changes: ListChangeDto[];
  /** The registry numbers whose alegación was upheld, and whose row is still as in the provisional list. */
  upheldUnchanged: number[];
  /**
   * The end of the term that it would open.
   * @nullable
   */
  termEndsAt: string | null;
  /**
   * For a provisional list that corrects another: the registry numbers that would get that term.
   * @nullable
   */
  termFor: number[] | null;
  /**
   * The earlier list of its kind, if there is one: replacing it needs a reason.
   * @nullable
   */
  replaces: number | null;
  /**
   * The day of the committee's session that its acta would state.
   * @nullable
   */
  meetingOn: string | null;
  /** That list's closing text. */
  notice: string;
  publish: ActionDto;
}

export interface PublishListDto {
  kind: ListKind;
  /**
   * Needed to replace an earlier list of that kind. It is published.
   * @maxLength 2000
   */
  reason?: string;
  /**
   * A closing text, besides its template. By default, the earlier list's.
   * @maxLength 4000
   */
  notice?: string;
  /**
   * The digest of the preview that was reviewed. If the list would now differ, the reply is 409.
   * @maxLength 64
   */
  digest: string;
}

export interface RankingItemDto {
  outcome: Outcome;
  projectType: string;
  /** @nullable */
  poolId: number | null;
  /**
   * Within its pool. Null for a project that is not eligible.
   * @nullable
   */
  position: number | null;
  score: number;
  /** The part of its score that comes from merits, if its rubric has any. */
  merits?: number;
  /** In cents, like the other amounts. */
  requested: number;
  /** What it asked for, less the struck lines. */
  eligible: number;
  /** The most that the committee gives it, if it has set an amount. */
  committeeAmount?: number;
  committeeReason?: string;
  conditions?: string;
  awarded: number;
  /**
   * What is left of its pool's credit after this position.
   * @nullable
   */
  creditLeft: number | null;
  /** The minimums missed, or how a tie was broken. */
  notes: string[];
  /** How the credit reached it, or why it did not. */
  explanation: string;
  projectId: number;
  title: string;
  registryNumber: number;
  center: string;
}

export interface PoolTallyDto {
  /** @nullable */
  poolId: number | null;
  ranked: number;
  /** Those that get money or, in a type that has none, a place. */
  funded: number;
  /** Any of its projects asks for money. */
  asksMoney: boolean;
  /**
   * The last project that is funded, unless it is the last of all.
   * @nullable
   */
  cutAfterId: number | null;
}

export interface RankingDto {
  allocationRule: AllocationRule;
  credit: number;
  awarded: number;
  pools: PoolDto[];
  /** The admitted projects that have a sent reading, pool by pool. */
  items: RankingItemDto[];
  /** How many of them match the search, on all the pages. */
  total: number;
  /** In the order of `pools`. */
  tallies: PoolTallyDto[];
  /** The projects that can still change the ranking. */
  unsettled: UnsettledProjectDto[];
  unsettledTotal: number;
  /** The call is resolved: these are its awards as they stand. */
  resolved: boolean;
  /** The recorded moves of credit, in Spanish. */
  transfers: string[];
  /** Absent when there is only one pool. */
  transfer?: ActionDto;
  /** The stamp of the moves so far. Send it as `seen` with the next. */
  stamp: string;
}

export interface CreditTransferDto {
  /** @maxLength 2000 */
  reason: string;
  /**
   * A pool's id.
   * @nullable
   */
  fromPoolId: number | null;
  /** @nullable */
  toPoolId: number | null;
  /** In cents. */
  amount: number;
}

export interface ReviewedLineDto {
  id: string;
  section: string;
  concept: string;
  amount: number;
  /**
   * Why it is not eligible. Null when it is.
   * @nullable
   */
  reason: string | null;
  /** The stamp covers all the lines, so each has the same. Send it as `seen` to change them. */
  stamp: string;
}

export interface StrikeDto {
  /** @maxLength 40 */
  lineId: string;
  /** @maxLength 500 */
  reason: string;
}

export interface StrikesDto {
  /** All the lines that are not eligible. */
  lines: StrikeDto[];
}

export interface CommitteeRefDto {
  convocatoria: NamedDto;
  /** Whether its table can be read now. */
  open: ActionDto;
}

/**
 * The list that its next session decides.
 */
export type MeetingKind = typeof MeetingKind[keyof typeof MeetingKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const MeetingKind = {
  provisional: 'provisional',
  definitiva: 'definitiva',
} as const;

export interface TableColumnDto {
  title: string;
  maxPoints: number;
  weight: number;
}

export interface TableTypeDto {
  id: number;
  name: string;
  /** Its rubric's scored criteria, and then its merits. */
  columns: TableColumnDto[];
  maxScore: number;
}

export interface TableRowDto {
  outcome: Outcome;
  projectId: number;
  /** «N.º 12», or its alias under blind review. */
  reference: string;
  title: string;
  /** Empty under blind review. */
  center: string;
  typeId: number;
  /** @nullable */
  poolId: number | null;
  /** @nullable */
  position: number | null;
  /** @nullable */
  score: number | null;
  /** One for each column of its type, or none if it has no score. */
  points: number[];
  /** The totals of its sent readings, lowest first. */
  readings: number[];
  /** The gap between the highest and the lowest of them. */
  spread: number;
  /** Its first readings were far enough apart to need a third. */
  disagree: boolean;
  comments: number;
  /** In cents, like the other amounts. */
  requested: number;
  eligible: number;
  committeeAmount?: number;
  committeeReason?: string;
  conditions?: string;
  awarded: number;
  /** @nullable */
  creditLeft: number | null;
  /** The minimums missed, how a tie was broken, or what is pending. */
  notes: string[];
  /** It is the last of its pool that gets credit or a place, and others follow. */
  endsFunding: boolean;
}

export interface CommitteeTableDto {
  allocationRule: AllocationRule;
  /** The list that its next session decides. */
  meetingFor: MeetingKind;
  convocatoria: NamedDto;
  resolved: boolean;
  pools: PoolDto[];
  types: TableTypeDto[];
  /** Pool by pool in order of position, and then those that are not ranked. */
  rows: TableRowDto[];
  /** How many projects are left out, because the caller has a conflict with them or has yet to send their own reading. */
  withheld: number;
  committee: CommitteeMemberDto[];
  /** Setting amounts. Like the next, it is absent for a member. */
  decide?: ActionDto;
  /** Changing the members, and recording the session. */
  manage?: ActionDto;
  /** The stamp of its members. Send it as `seen` to change them. */
  stamp: string;
}

export interface ReadingTotalDto {
  total: number;
  counts: boolean;
  isThird: boolean;
}

export interface CriterionReadingsDto {
  /** One for each reading, in the order of `readings`. Null for an unscored comment. */
  scores: (number | null)[];
  title: string;
  maxPoints: number;
  comments: string[];
}

export interface CommitteeProjectDto {
  form: FormDto;
  content: ContentDto;
  /** Lowest first, and with no names. */
  readings: ReadingTotalDto[];
  criteria: CriterionReadingsDto[];
}

export interface CommitteeMembersDto {
  committee: CommitteeMemberDto[];
}

export interface AttendanceDto {
  /** @maxLength 200 */
  name: string;
  /** @maxLength 200 */
  position: string;
  present: boolean;
}

export interface AbstentionDto {
  /** @maxLength 200 */
  name: string;
  /** @maxLength 1000 */
  matter: string;
}

export interface MeetingDto {
  heldOn: string;
  /** @maxLength 200 */
  place: string;
  attendance: AttendanceDto[];
  abstentions: AbstentionDto[];
  /** @maxLength 20000 */
  agreements: string;
}

/**
 * Null until it is recorded.
 * @nullable
 */
export type RecordedMeetingDtoMeeting = MeetingDto | null;

export interface RecordedMeetingDto {
  /**
   * Null until it is recorded.
   * @nullable
   */
  meeting: RecordedMeetingDtoMeeting;
  /** The call's members today, who are the ones to mark as present. */
  committee: CommitteeMemberDto[];
  /** Send it as `seen` to change it. */
  stamp: string;
}

export interface ProposedAwardDto {
  /**
   * In cents, like the other amounts. Null while the committee has set none.
   * @nullable
   */
  amount: number | null;
  /** Empty while the committee has decided nothing. */
  reason: string;
  conditions: string;
  requested: number;
  eligible: number;
  /** Send it as `seen` to change or remove it. */
  stamp: string;
}

export interface ProposedAwardInputDto {
  /** @maxLength 2000 */
  reason: string;
  /**
   * In cents.
   * @nullable
   */
  amount: number | null;
  /**
   * Left out, they stay as they are. An empty text removes them.
   * @maxLength 4000
   */
  conditions?: string;
}

export interface CertificateDto {
  id: number;
  name: string;
  role: string;
  projectTitle: string;
  callTitle: string;
  issuedAt: string;
  /**
   * The days that it certifies. They are null in one that states none.
   * @nullable
   */
  firstDay: string | null;
  /** @nullable */
  lastDay: string | null;
  /** Its total hours. They are zero if it states none. */
  hours: number;
}

export interface IssuedCertificateDto {
  id: number;
  name: string;
  role: string;
  projectTitle: string;
  callTitle: string;
  issuedAt: string;
  /**
   * The days that it certifies. They are null in one that states none.
   * @nullable
   */
  firstDay: string | null;
  /** @nullable */
  lastDay: string | null;
  /** Its total hours. They are zero if it states none. */
  hours: number;
  /** In Spanish: how it reaches its holder. */
  reach: string;
  /**
   * Why it was revoked, if it was.
   * @nullable
   */
  revokedBecause: string | null;
  revoke?: ActionDto;
}

export interface UncertifiedDto {
  key: string;
  name: string;
  role: string;
  firstDay: string;
  lastDay: string;
  /** For serving the whole execution. */
  wholeHours: number;
  hours: number;
}

export interface ProjectCertificatesDto {
  /** The execution's first and last day. */
  firstDay: string;
  lastDay: string;
  /** Revoked ones included. */
  issued: IssuedCertificateDto[];
  /** Those whom the dated team would certify, and who have no certificate that stands. */
  uncertified: UncertifiedDto[];
  /** Staff have to confirm them, or will have to when the project closes. */
  needConfirming: boolean;
  issue?: ActionDto;
  /** To send as `seen` with the people to certify. */
  stamp: string;
}

export interface CertifiedPersonDto {
  /**
   * The `key` of one of the `uncertified`.
   * @maxLength 300
   */
  key: string;
  /**
   * These three correct what the team and its changes say.
   * @maxLength 200
   */
  name?: string;
  firstDay?: string;
  lastDay?: string;
}

export interface IssueCertificatesDto {
  /** With nobody, it only confirms that no more certificates are due. */
  people: CertifiedPersonDto[];
}

export type ChangeKind = typeof ChangeKind[keyof typeof ChangeKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ChangeKind = {
  equipo: 'equipo',
  presupuesto: 'presupuesto',
  plazo: 'plazo',
  responsable: 'responsable',
} as const;

export interface LeaverDto {
  /**
   * The `key` of one of the execution's `team`.
   * @maxLength 300
   */
  stintKey: string;
  lastDay: string;
}

export interface JoinerDto {
  /** @maxLength 200 */
  name: string;
  email: string;
  /** @maxLength 20 */
  taxId?: string;
  centerId: number;
  /**
   * The id of one of the form's team roles, or free text if it has none.
   * @maxLength 200
   */
  role: string;
  firstDay: string;
}

export interface PotDto {
  /** @maxLength 40 */
  sectionId: string;
  centerId: number;
}

export interface AskChangeDto {
  /** @maxLength 2000 */
  reason: string;
  kind: ChangeKind;
  /** For `equipo`, with `joins` or without it. */
  leaves?: LeaverDto;
  joins?: JoinerDto;
  /** For `presupuesto`, with `to` and `amount`. */
  from?: PotDto;
  to?: PotDto;
  /** In cents. */
  amount?: number;
  /** For `plazo`. Left out, it is the justification that is put off. */
  deliveryId?: number;
  /** For `responsable`: one of the project's co-authors. */
  ownerId?: number;
  /** For `plazo`, the new last day. For `responsable`, the new owner's first. */
  day?: string;
}

export type DeliveryStatus = typeof DeliveryStatus[keyof typeof DeliveryStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const DeliveryStatus = {
  pendiente: 'pendiente',
  presentada: 'presentada',
  devuelta: 'devuelta',
  aprobada: 'aprobada',
  dispensada: 'dispensada',
} as const;

/**
 * The term to send it or to correct it, while that is owed.
 * @nullable
 */
export type DeliverySummaryDtoTerm = DeadlineDto | null;

export interface DeliverySummaryDto {
  status: DeliveryStatus;
  id: number;
  title: string;
  /**
   * The term to send it or to correct it, while that is owed.
   * @nullable
   */
  term: DeliverySummaryDtoTerm;
}

export type Presence = typeof Presence[keyof typeof Presence];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const Presence = {
  ahora: 'ahora',
  futura: 'futura',
  pasada: 'pasada',
  sin_aceptar: 'sin_aceptar',
} as const;

export interface StintDto {
  presence: Presence;
  /** It names this person's time in the team, in a change. */
  key: string;
  name: string;
  role: string;
  center: string;
  /**
   * They are null where they are the execution's own.
   * @nullable
   */
  firstDay: string | null;
  /** @nullable */
  lastDay: string | null;
}

export interface SectionBalanceDto {
  title: string;
  /** In cents, like every amount. */
  budgeted: number;
  spent: number;
  /** Above zero when more was spent. */
  deviation: number;
}

export interface CenterBalanceDto {
  id: number;
  name: string;
  awarded: number;
  /** With its share of the expenses that name no centre. */
  spent: number;
  justified: number;
}

export interface BalanceDto {
  sections: SectionBalanceDto[];
  centers: CenterBalanceDto[];
  awarded: number;
  spent: number;
  /** What was spent, up to each centre's part of the award. */
  justified: number;
  unspent: number;
  /** The reviewer weighs these, and they block nothing. */
  warnings: string[];
}

export interface LedgerLineDto {
  status: ProjectStatus;
  projectId: number;
  registryNumber: number;
  title: string;
  centerId: number;
  centerCode: string;
  center: string;
  awarded: number;
  paid: number;
  /** It is zero until the justification is approved. */
  justified: number;
  /** What is left of the advance or, once it is settled, of what was justified. */
  toPay: number;
  toRefund: number;
  refunded: number;
}

export type PaymentKind = typeof PaymentKind[keyof typeof PaymentKind];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const PaymentKind = {
  pago: 'pago',
  reintegro: 'reintegro',
} as const;

export interface LedgerEntryDto {
  kind: PaymentKind;
  id: number;
  center: NamedDto;
  amount: number;
  day: string;
  reference: string;
  /**
   * Why it was reversed, if it was. It then counts for nothing.
   * @nullable
   */
  reversedBecause: string | null;
  reverse?: ActionDto;
}

/**
 * The term to refund, while there is something to.
 * @nullable
 */
export type ProjectLedgerDtoRefundTerm = DeadlineDto | null;

export interface ProjectLedgerDto {
  /** Its call records payments in the portal. If not, only `awarded` and `justified` say anything. */
  followsPayments: boolean;
  settled: boolean;
  lines: LedgerLineDto[];
  sums: LedgerFiguresDto;
  entries: LedgerEntryDto[];
  /**
   * The term to refund, while there is something to.
   * @nullable
   */
  refundTerm: ProjectLedgerDtoRefundTerm;
  /** Where and how a refund is paid. Empty if the call does not say. */
  refundInstructions: string;
  record?: ActionDto;
  /** To send as `seen` with a payment. */
  stamp: string;
}

export type ChangeStatus = typeof ChangeStatus[keyof typeof ChangeStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ChangeStatus = {
  solicitado: 'solicitado',
  concedido: 'concedido',
  denegado: 'denegado',
  retirado: 'retirado',
  decaido: 'decaido',
} as const;

export interface ComparedDto {
  label: string;
  before: string;
  after: string;
}

export interface ChangeEndorsementDto {
  status: EndorsementStatus;
  name: string;
}

export interface ChangeActionsDto {
  grant?: ActionDto;
  refuse?: ActionDto;
  withdraw?: ActionDto;
}

export interface ChangeDto {
  kind: ChangeKind;
  status: ChangeStatus;
  id: number;
  /** In Spanish: what changes. */
  summary: string;
  reason: string;
  askedAt: string;
  /** @nullable */
  decidedAt: string | null;
  /** In Spanish: why it ended as it did. */
  answer: string;
  /** In Spanish, while it awaits its decision: what granting it now would do. */
  comparison: ComparedDto[];
  /** Those whose word it needs. */
  endorsements: ChangeEndorsementDto[];
  actions: ChangeActionsDto;
  /** To send as `seen` with the decision. */
  stamp: string;
}

export interface PotAmountDto {
  /** @maxLength 40 */
  sectionId: string;
  centerId: number;
  amount: number;
}

export interface ChangeChoicesDto {
  /** The sections and the centres between which money can move. There are none if it cannot. */
  sections: BudgetSectionDto[];
  centers: NamedDto[];
  pots: PotAmountDto[];
  /** What can still move between the sections of one centre with no decision. */
  marginLeft: number;
  teamRoles: TeamRoleDto[];
  coauthors: NamedDto[];
  /** @nullable */
  changesUntil: string | null;
}

/**
 * The term to justify, or to correct the justification, while that is owed.
 * @nullable
 */
export type ExecutionDtoJustificationTerm = DeadlineDto | null;

/**
 * Its authors see their draft's expenses. The others, only those that have been sent.
 * @nullable
 */
export type ExecutionDtoBalance = BalanceDto | null;

export interface ExecutionDto {
  status: ProjectStatus;
  projectId: number;
  /** @nullable */
  executionStartsOn: string | null;
  /** @nullable */
  executionEndsOn: string | null;
  /** In the order in which they are due. */
  deliveries: DeliverySummaryDto[];
  /**
   * The term to justify, or to correct the justification, while that is owed.
   * @nullable
   */
  justificationTerm: ExecutionDtoJustificationTerm;
  team: StintDto[];
  /**
   * Its authors see their draft's expenses. The others, only those that have been sent.
   * @nullable
   */
  balance: ExecutionDtoBalance;
  money: ProjectLedgerDto;
  /** The newest first. */
  changes: ChangeDto[];
  askChange?: ActionDto;
  choices: ChangeChoicesDto;
  /** To send as `seen` with a request for a change. */
  stamp: string;
}

export interface GrantChangeDto {
  /** @maxLength 2000 */
  reason?: string;
}

export interface CorrectionDto {
  /** `title`, `center`, `families`, `team`, `partners`, `field:ID`, `budget:ID` or `attachment:ID`. */
  target: string;
  label: string;
  message: string;
  /** What correcting the target may newly require, which unlocks with it. */
  reveals: string[];
}

export interface FilingReceiptDto {
  id: number;
  sentAt: string;
  /** It came after its term had ended. */
  late: boolean;
}

export interface DeliveryActionsDto {
  /** Writing its draft, which a co-author can too. */
  write?: ActionDto;
  send?: ActionDto;
  assignReviewer?: ActionDto;
  extend?: ActionDto;
  askCorrections?: ActionDto;
  approve?: ActionDto;
  waive?: ActionDto;
}

/**
 * The term to send it or to correct it, while that is owed.
 * @nullable
 */
export type DeliveryDtoTerm = DeadlineDto | null;

/**
 * Not shown to the project's own people.
 * @nullable
 */
export type DeliveryDtoReviewer = NamedDto | null;

/**
 * As it was last sent.
 * @nullable
 */
export type DeliveryDtoReport = FilingDto | null;

/**
 * As it was sent the time before, to see what a correction changed.
 * @nullable
 */
export type DeliveryDtoPrevious = ContentDto | null;

export interface DeliveryDto {
  status: DeliveryStatus;
  id: number;
  title: string;
  /**
   * The term to send it or to correct it, while that is owed.
   * @nullable
   */
  term: DeliveryDtoTerm;
  project: NamedDto;
  /** The caller is one of the project's authors. */
  isAuthor: boolean;
  /**
   * Not shown to the project's own people.
   * @nullable
   */
  reviewer: DeliveryDtoReviewer;
  /**
   * As it was last sent.
   * @nullable
   */
  report: DeliveryDtoReport;
  /**
   * As it was sent the time before, to see what a correction changed.
   * @nullable
   */
  previous: DeliveryDtoPrevious;
  /** What was asked for when it was last returned. */
  corrections: CorrectionDto[];
  /** One for each sending. */
  receipts: FilingReceiptDto[];
  /** The remark with which it was approved, or why it was waived. */
  note: string;
  actions: DeliveryActionsDto;
  /** To send as `seen` with a decision on it. */
  stamp: string;
}

export interface AssignReviewerDto {
  reviewerId: number;
}

export interface ExtendJustificationDto {
  /** @maxLength 2000 */
  reason: string;
  dueOn: string;
}

export interface CorrectionItemDto {
  /**
   * `field:ID`, of the final report's form.
   * @maxLength 60
   */
  target: string;
  /** @maxLength 4000 */
  message: string;
}

export interface AskCorrectionsDto {
  items: CorrectionItemDto[];
}

export interface ApproveDeliveryDto {
  /** @maxLength 4000 */
  note?: string;
}

/**
 * @nullable
 */
export type ExecutionRowDtoNextTerm = DeadlineDto | null;

export interface ExecutionRowDto {
  status: ProjectStatus;
  projectId: number;
  registryNumber: number;
  title: string;
  center: string;
  /**
   * In Spanish: what its authors owe next, with its term.
   * @nullable
   */
  next: string | null;
  /** @nullable */
  nextTerm: ExecutionRowDtoNextTerm;
  /** In Spanish: all that is overdue. */
  late: string[];
  /** In Spanish: all that waits for the staff or a corrector. */
  awaiting: string[];
  toPay: number;
  toRefund: number;
}

export interface CallExecutionDto {
  items: ExecutionRowDto[];
  total: number;
  followsPayments: boolean;
  /** How many of its certificates stand. */
  certificates: number;
}

export interface CenterHoursDto {
  code: string;
  name: string;
  people: PersonHoursDto[];
  teachingHours: number;
  otherHours: number;
}

export interface CallHoursDto {
  callTitle: string;
  centers: CenterHoursDto[];
  teachingHours: number;
  otherHours: number;
}

export interface JustificationActionsDto {
  /** Writing its draft, which a co-author can too. */
  write?: ActionDto;
  send?: ActionDto;
  assignReviewer?: ActionDto;
  extend?: ActionDto;
  askCorrections?: ActionDto;
  approve?: ActionDto;
  declareFailure?: ActionDto;
}

/**
 * @nullable
 */
export type JustificationDtoTerm = DeadlineDto | null;

/**
 * Not shown to the project's own people.
 * @nullable
 */
export type JustificationDtoReviewer = NamedDto | null;

/**
 * The final report as it was sent, with the corrections that have been accepted.
 * @nullable
 */
export type JustificationDtoReport = FilingDto | null;

/**
 * The open subsanación on the report.
 * @nullable
 */
export type JustificationDtoRequest = SubsanacionSummaryDto | null;

/**
 * The report as that subsanación's answer would leave it.
 * @nullable
 */
export type JustificationDtoAnswer = ContentDto | null;

export interface JustificationDto {
  status: ProjectStatus;
  projectId: number;
  /** @nullable */
  term: JustificationDtoTerm;
  /**
   * Not shown to the project's own people.
   * @nullable
   */
  reviewer: JustificationDtoReviewer;
  /**
   * The final report as it was sent, with the corrections that have been accepted.
   * @nullable
   */
  report: JustificationDtoReport;
  /** The report's expenses against the budget. Before it is sent, nothing counts as spent. */
  balance: BalanceDto;
  /** One for each sending. */
  receipts: FilingReceiptDto[];
  /**
   * The open subsanación on the report.
   * @nullable
   */
  request: JustificationDtoRequest;
  /**
   * The report as that subsanación's answer would leave it.
   * @nullable
   */
  answer: JustificationDtoAnswer;
  /**
   * The amount that was taken as justified. It is null until the project is closed.
   * @nullable
   */
  approvedAmount: number | null;
  /** @nullable */
  closingNote: string | null;
  /** Those that were accepted with the award, which its review has to check. */
  conditions: string;
  /** Those that stand. */
  certificates: CertificateDto[];
  actions: JustificationActionsDto;
  /** Send it as `seen` to assign its reviewer, ask for corrections, approve it or declare it failed. */
  stamp: string;
}

export interface BudgetedExpenseDto {
  /** The id of the table of expenses that it belongs in. */
  fieldId: string;
  concept: string;
  amount: number;
  /** What that table's `centro` holds for the centre that spends it. */
  center: string;
}

export interface JustificationDraftDto {
  projectId: number;
  /** To send with a save. */
  version: number;
  form: FormDto;
  content: ContentDto;
  /** What blocks sending it. */
  problems: ProblemDto[];
  balance: BalanceDto;
  /** The eligible lines of the budget, from which an expense can start. */
  budgeted: BudgetedExpenseDto[];
}

export interface LedgerDto {
  items: LedgerLineDto[];
  /** How many lines there are. */
  total: number;
  sums: LedgerFiguresDto;
}

export interface PaymentDto {
  centerId: number;
  kind: PaymentKind;
  /** In cents. */
  amount: number;
  day: string;
  /**
   * The treasury's own. A payment that repeats another in everything, this included, is entered once.
   * @maxLength 120
   */
  reference?: string;
  /** It was paid although the award had been lowered or lost. It is recorded all the same, and its excess is claimed back. */
  undue?: boolean;
}

export interface PlanSettingsDto {
  /** Payments are recorded in the portal. Recording one turns it on. */
  followsPayments: boolean;
  /**
   * The percentage of each award that is due on acceptance.
   * @minimum 0
   * @maximum 100
   */
  advancePercent: number;
  /**
   * In working days.
   * @minimum 1
   * @maximum 120
   */
  refundDays: number;
  /**
   * Where and how a centre pays a refund. Every claim repeats it.
   * @maxLength 1000
   */
  refundInstructions: string;
  /** @nullable */
  changesUntil: string | null;
  /**
   * The percentage of its award that a project can move between sections, in all, with no decision.
   * @minimum 0
   * @maximum 100
   */
  freeMovePercent: number;
  /** Certificates wait for staff even where the team has not changed. */
  confirmsCertificates: boolean;
}

export interface PlannedDeliveryDto {
  /** @maxLength 40 */
  id: string;
  /** @maxLength 120 */
  title: string;
  dueOn: string;
  sections: FormSectionDto[];
}

export interface RoleHoursDto {
  /** @maxLength 40 */
  roleId: string;
  /**
   * @minimum 0
   * @maximum 5000
   */
  hours: number;
}

export interface TypePlanDto {
  /** What its projects send before their justification. */
  deliveries: PlannedDeliveryDto[];
  /** The questions that go with the account of expenses. */
  finalSections: FormSectionDto[];
  /**
   * For serving the whole execution in a role with no hours of its own. With zero, no total is certified.
   * @minimum 0
   * @maximum 5000
   */
  certifiedHours: number;
  roleHours: RoleHoursDto[];
  projectTypeId: number;
  name: string;
  teamRoles: TeamRoleDto[];
  /** To send as `seen` with a change to it. */
  stamp: string;
}

export interface ExecutionPlanDto {
  convocatoria: NamedDto;
  settings: PlanSettingsDto;
  /** Some of its types grant money. */
  hasMoney: boolean;
  /** @nullable */
  justificationDueOn: string | null;
  types: TypePlanDto[];
  edit: ActionDto;
  /** To send as `seen` with a change to its settings. */
  stamp: string;
}

export interface TypePlanInputDto {
  /** What its projects send before their justification. */
  deliveries: PlannedDeliveryDto[];
  /** The questions that go with the account of expenses. */
  finalSections: FormSectionDto[];
  /**
   * For serving the whole execution in a role with no hours of its own. With zero, no total is certified.
   * @minimum 0
   * @maximum 5000
   */
  certifiedHours: number;
  roleHours: RoleHoursDto[];
}

export interface ReviewerCandidateDto {
  id: number;
  name: string;
  /**
   * Why they cannot review it.
   * @nullable
   */
  obstacle: string | null;
  /** The obstacle is only that someone in the project has their name, and staff can lift it. */
  namesake: boolean;
}

export interface CenterAmountDto {
  centerId: number;
  /** In cents. */
  amount: number;
}

export interface ApproveJustificationDto {
  /** In cents. */
  approvedAmount?: number;
  /** In place of `approvedAmount`, which is otherwise shared in proportion. A centre that is left out has all that it spent within its part. */
  approvedByCenter?: CenterAmountDto[];
  /**
   * Needed to approve less.
   * @maxLength 4000
   */
  note?: string;
}

/**
 * The side on which the caller writes.
 */
export type Side = typeof Side[keyof typeof Side];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const Side = {
  authors: 'authors',
  staff: 'staff',
} as const;

export interface MessageDto {
  side: Side;
  id: number;
  sender: NamedDto;
  internal: boolean;
  /**
   * It has one if it was written to several projects at once.
   * @nullable
   */
  subject: string | null;
  text: string;
  files: FileDto[];
  sentAt: string;
}

export interface ThreadDto {
  /** The side on which the caller writes. */
  side: Side;
  /**
   * The side that owes an answer, and has a task for it.
   * @nullable
   */
  awaits: string | null;
  /** Oldest first. Only staff with no stake in the project get the notes. */
  items: MessageDto[];
  total: number;
  /** Without one, nobody of the project reads what staff write until it is transferred. */
  hasActiveAuthor: boolean;
  /** To send as `seen`, so that a message that has come since is not taken as answered. */
  stamp: string;
}

export interface SendMessageDto {
  /** @maxLength 5000 */
  text: string;
  /** A note for the staff, which the project's authors never see. */
  internal?: boolean;
  /** Files that the caller has uploaded to this thread and not yet sent. */
  fileIds?: number[];
}

export interface AudienceDto {
  projectIds: number[];
}

export interface CircularDto {
  /** It goes to their authors, and is kept in their threads. */
  projectIds?: number[];
  /** Instead of projects: these accounts, for whom the only variable is {{nombre}}. */
  userIds?: number[];
  /** @maxLength 150 */
  subject: string;
  /**
   * Like the subject, it can have {{nombre}}, {{proyecto}}, {{registro}}, {{convocatoria}}, {{modalidad}} and {{centro}}.
   * @maxLength 5000
   */
  text: string;
}

export interface CircularCopyDto {
  to: string;
  subject: string;
  text: string;
}

/**
 * The copy of the person with the most projects among them.
 * @nullable
 */
export type CircularReachDtoSample = CircularCopyDto | null;

export interface CircularReachDto {
  /** In how many threads it is kept. */
  projects: number;
  /** How many active accounts get a copy. */
  people: number;
  /** The projects or accounts that are left out because they got this same message in the last day. */
  alreadySent: number;
  /** Those that are left out because the caller has a stake in the project, no active account would read it, or it no longer exists. */
  skipped: number;
  /**
   * The copy of the person with the most projects among them.
   * @nullable
   */
  sample: CircularReachDtoSample;
}

/**
 * Null for one that staff wrote themselves, or whose asker has deleted their account.
 * @nullable
 */
export type CallQuestionDtoAsker = NamedDto | null;

/**
 * @nullable
 */
export type CallQuestionDtoPublished = PublishedQuestionDto | null;

export interface CallQuestionDto {
  id: number;
  /**
   * Null for one that staff wrote themselves, or whose asker has deleted their account.
   * @nullable
   */
  asker: CallQuestionDtoAsker;
  text: string;
  askedAt: string;
  /**
   * What its asker was told.
   * @nullable
   */
  answer: string | null;
  /** @nullable */
  answeredAt: string | null;
  /** @nullable */
  published: CallQuestionDtoPublished;
  /** The caller can answer and publish it. */
  manageable: boolean;
  /** To send as `seen` when changing what is published. */
  stamp: string;
}

export interface QuestionsDto {
  /** What everybody reads, oldest first. */
  published: PublishedQuestionDto[];
  /** For staff, every question. For anybody else, their own. The unanswered come first. */
  items: CallQuestionDto[];
  total: number;
  ask?: ActionDto;
  publish?: ActionDto;
}

export interface AskQuestionDto {
  /** @maxLength 2000 */
  text: string;
}

export interface PublishQuestionDto {
  /** @maxLength 5000 */
  answer: string;
  /** @maxLength 2000 */
  question: string;
}

export interface AnswerQuestionDto {
  /** @maxLength 5000 */
  answer: string;
  /**
   * With this, the answer is also published, under this wording of the question.
   * @maxLength 2000
   */
  publishAs?: string;
}

export type CardStatus = typeof CardStatus[keyof typeof CardStatus];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const CardStatus = {
  borrador: 'borrador',
  pendiente: 'pendiente',
  publicada: 'publicada',
} as const;

export interface CardFileDto {
  id: number;
  name: string;
  mediaType: string;
  /** In bytes. */
  size: number;
  sha256: string;
  /** In a call with blind review: its metadata has an author, whom an evaluator could read. */
  namesAuthor?: boolean;
  description: string;
}

export interface IntroductionDto {
  id: number;
  sender: string;
  /** The sender has agreed to give it, so that they can be answered. */
  email: string;
  /** @nullable */
  center: string | null;
  text: string;
  sentAt: string;
}

export interface CardActionsDto {
  edit?: ActionDto;
  send?: ActionDto;
  approve?: ActionDto;
  sendBack?: ActionDto;
  withdraw?: ActionDto;
}

export interface CardDto {
  /**
   * This and the results are rich text.
   * @maxLength 15000
   */
  summary: string;
  /** @maxLength 50000 */
  results: string;
  /**
   * A site, a video or a repository.
   * @maxLength 1000
   */
  link?: string;
  licence: LicenceKey;
  status: CardStatus;
  /** Anybody can read it now. An approved card is hidden while its project is out of the bank. */
  isPublic: boolean;
  /** Why staff sent it back or took it down. */
  remark: string;
  /** The first is its cover. */
  pictures: CardFileDto[];
  materials: CardFileDto[];
  /** What other teachers have written to the caller as its owner. */
  introductions: IntroductionDto[];
  /** To send as `seen` when changing, sending or approving it. */
  stamp: string;
  actions: CardActionsDto;
}

export interface CardTextDto {
  /**
   * This and the results are rich text.
   * @maxLength 15000
   */
  summary: string;
  /** @maxLength 50000 */
  results: string;
  /**
   * A site, a video or a repository.
   * @maxLength 1000
   */
  link?: string;
  licence: LicenceKey;
}

export interface ConsentDto {
  /** The owner agrees to its publication under its licence. It must be true. */
  consents: boolean;
}

export interface CardRowDto {
  /** It is absent until its authors start one. */
  status?: CardStatus;
  project: ProjectRefDto;
  center: string;
  /** @nullable */
  consentedAt: string | null;
  /** @nullable */
  publishedAt: string | null;
}

export interface CardPageDto {
  items: CardRowDto[];
  total: number;
}

export interface IntroduceDto {
  /** @maxLength 2000 */
  text: string;
}

export interface PartnerSearchDto {
  id: number;
  title: string;
  text: string;
  author: string;
  /** @nullable */
  center: string | null;
  territory: string;
  /** @nullable */
  convocatoria: string | null;
  /** @nullable */
  family: string | null;
  postedAt: string;
  endsAt: string;
  isOpen: boolean;
  isOwn: boolean;
  /** Its author gets every answer, and anybody else their own. */
  answers: IntroductionDto[];
  close?: ActionDto;
}

export interface PartnerSearchPageDto {
  items: PartnerSearchDto[];
  total: number;
}

export interface PostPartnerSearchDto {
  /** @maxLength 150 */
  title: string;
  /** @maxLength 2000 */
  text: string;
  /**
   * With one, the search ends when that call closes. With none, after 90 days.
   * @nullable
   */
  convocatoriaId?: number | null;
  /**
   * The family that it looks for.
   * @nullable
   */
  familyId?: number | null;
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
  /** `maintenance`, with a 503 during maintenance. */
  status?: string;
}

/**
 * The input is malformed. `fields` names what is at fault.
 */
export type BadInputResponse = ErrorDto;

/**
 * No valid session, token or credentials.
 */
export type UnauthenticatedResponse = ErrorDto;

/**
 * The role, the token or a stake in the project does not allow it.
 */
export type ForbiddenResponse = ErrorDto;

/**
 * It does not exist, or the caller may not see it.
 */
export type NotFoundResponse = ErrorDto;

/**
 * Its present state does not allow it.
 */
export type ConflictResponse = ErrorDto;

/**
 * The body or the file is over its limit.
 */
export type TooLargeResponse = ErrorDto;

/**
 * Another refusal, maintenance (503) or a failure. `code` says which.
 */
export type OtherResponse = ErrorDto;

export type ListNoticesParams = {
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
};

export type ReadAllNoticesParams = {
/**
 * The highest id that the user saw. Later notices stay unread.
 */
upTo?: number;
};

export type ListMailParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
status?: MailStatus;
};

export type RequeueFailedMailParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SetMaintenanceParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UpdateSettingsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SetLogoBody = {
  file: Blob;
};

export type RemoveLogoParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UpdateRemindersParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ExtendAllTermsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type PreviewCalendarChangeParams = {
addedDay?: string;
removedDay?: string;
/**
 * The calendar that it would extend instead, or 0 for none.
 * @minimum 0
 * @maximum 2147483647
 */
parentId?: number;
};

export type ListCalendarChangesParams = {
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
};

export type UndoCalendarChangeParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UpdateCalendarParams = {
/**
 * The `stamp` of the moves that the user saw. If the change would make others, the reply is 409.
 * @maxLength 40
 */
seenTerms?: string;
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RemoveCalendarParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type CreateHolidayParams = {
/**
 * The `stamp` of the moves that the user saw. If the change would make others, the reply is 409.
 * @maxLength 40
 */
seenTerms?: string;
};

export type UpdateHolidayParams = {
/**
 * The `stamp` of the moves that the user saw. If the change would make others, the reply is 409.
 * @maxLength 40
 */
seenTerms?: string;
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RemoveHolidayParams = {
/**
 * The `stamp` of the moves that the user saw. If the change would make others, the reply is 409.
 * @maxLength 40
 */
seenTerms?: string;
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ImportHolidaysBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
  /** The name of the sheet to read, of a workbook. */
  sheet?: string;
  /** For the rows that name no calendar. */
  calendarId?: number;
  /** The `terms.stamp` of the dry run that the user saw. */
  seenTerms?: string;
};

export type ExportHolidaysParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
/**
 * Only its own days and those of the calendars that it extends.
 */
calendarId?: number;
/**
 * @minimum 2000
 * @maximum 2199
 */
year?: number;
role?: Role;
};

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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
isActive?: boolean;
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

export type UpdateCenterParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RemoveCenterParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ImportCentersBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
  /** The name of the sheet to read, of a workbook. */
  sheet?: string;
};

export type ExportCentersParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
isActive?: boolean;
sort?: ExportCentersSort;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportCentersSort = typeof ExportCentersSort[keyof typeof ExportCentersSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExportCentersSort = {
  name: 'name',
  '-name': '-name',
  code: 'code',
  '-code': '-code',
  municipality: 'municipality',
  '-municipality': '-municipality',
  island: 'island',
  '-island': '-island',
} as const;

export type UpdateFamilyParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RemoveFamilyParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ImportFamiliesBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
  /** The name of the sheet to read, of a workbook. */
  sheet?: string;
};

export type ExportFamiliesParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ListReasonsParams = {
kind?: ReasonKind;
};

export type UpdateReasonParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RemoveReasonParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ImportReasonsBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
  /** The name of the sheet to read, of a workbook. */
  sheet?: string;
};

export type ExportReasonsParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type SettleTwinsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
/**
 * Only those who hold this role.
 */
holding?: Role;
status?: AccountStatus;
/**
 * Only those whose address is, or is not, proved.
 */
address?: ListUsersAddress;
sort?: ListUsersSort;
};

export type ListUsersAddress = typeof ListUsersAddress[keyof typeof ListUsersAddress];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ListUsersAddress = {
  proved: 'proved',
  unproved: 'unproved',
} as const;

export type ListUsersSort = typeof ListUsersSort[keyof typeof ListUsersSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ListUsersSort = {
  name: 'name',
  '-name': '-name',
  email: 'email',
  '-email': '-email',
} as const;

export type RenewInvitationParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UpdateUserParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SetUserEmailParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type IssueResetLinkParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RemoveUserTotpParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ListCodesParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
};

export type ImportUsersBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
  /** The name of the sheet to read, of a workbook. */
  sheet?: string;
  /** For new people whose row has no role. */
  defaultRole?: string;
};

export type ListSessionsParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
};

export type ListHeldTokensParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
};

export type SearchAuditParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
action?: SearchAuditAction;
actingAs?: Role;
from?: string;
to?: string;
};

export type SearchAuditAction = typeof SearchAuditAction[keyof typeof SearchAuditAction];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const SearchAuditAction = {
  'accountsign-in': 'account.sign-in',
  'accountsign-out': 'account.sign-out',
  'accountsign-in-failed': 'account.sign-in-failed',
  accountupdate: 'account.update',
  'accountchange-email': 'account.change-email',
  'accountverify-email': 'account.verify-email',
  'accountcreate-password': 'account.create-password',
  'accountchange-password': 'account.change-password',
  'accountreset-password': 'account.reset-password',
  'accountenable-totp': 'account.enable-totp',
  'accountdisable-totp': 'account.disable-totp',
  'accountlink-sso': 'account.link-sso',
  'accountunlink-sso': 'account.unlink-sso',
  'accountend-sessions': 'account.end-sessions',
  accountexport: 'account.export',
  'accountai-keys': 'account.ai-keys',
  accountdelete: 'account.delete',
  'calendar-feedcreate': 'calendar-feed.create',
  'calendar-feedrevoke': 'calendar-feed.revoke',
  tokencreate: 'token.create',
  tokenrevoke: 'token.revoke',
  tokenwithdraw: 'token.withdraw',
  sessionend: 'session.end',
  administradorlink: 'administrador.link',
  administradorcreate: 'administrador.create',
  administradorrecover: 'administrador.recover',
  userinvite: 'user.invite',
  'useraccept-invitation': 'user.accept-invitation',
  userregister: 'user.register',
  'userregister-sso': 'user.register-sso',
  userupdate: 'user.update',
  'userconfirm-email': 'user.confirm-email',
  'usercorrect-email': 'user.correct-email',
  'usersettle-twins': 'user.settle-twins',
  'userlose-email': 'user.lose-email',
  userroles: 'user.roles',
  userdeactivate: 'user.deactivate',
  userreactivate: 'user.reactivate',
  'userreset-link': 'user.reset-link',
  'userremove-totp': 'user.remove-totp',
  codecreate: 'code.create',
  coderevoke: 'code.revoke',
  userimport: 'user.import',
  centercreate: 'center.create',
  centerupdate: 'center.update',
  centerdeactivate: 'center.deactivate',
  centerreactivate: 'center.reactivate',
  centerdelete: 'center.delete',
  familycreate: 'family.create',
  familyupdate: 'family.update',
  familydeactivate: 'family.deactivate',
  familyreactivate: 'family.reactivate',
  familydelete: 'family.delete',
  reasoncreate: 'reason.create',
  reasonupdate: 'reason.update',
  reasondeactivate: 'reason.deactivate',
  reasonreactivate: 'reason.reactivate',
  reasondelete: 'reason.delete',
  calendarcreate: 'calendar.create',
  calendarupdate: 'calendar.update',
  calendardeactivate: 'calendar.deactivate',
  calendarreactivate: 'calendar.reactivate',
  calendardelete: 'calendar.delete',
  calendarundo: 'calendar.undo',
  holidaycreate: 'holiday.create',
  holidayupdate: 'holiday.update',
  holidaydelete: 'holiday.delete',
  familyimport: 'family.import',
  reasonimport: 'reason.import',
  holidayimport: 'holiday.import',
  centerimport: 'center.import',
  headcreate: 'head.create',
  headupdate: 'head.update',
  headdelete: 'head.delete',
  headimport: 'head.import',
  convocatoriacreate: 'convocatoria.create',
  convocatoriaupdate: 'convocatoria.update',
  convocatoriapublicity: 'convocatoria.publicity',
  convocatoriadelete: 'convocatoria.delete',
  convocatoriapublicar: 'convocatoria.publicar',
  convocatoriacerrar: 'convocatoria.cerrar',
  convocatoriaampliar: 'convocatoria.ampliar',
  'convocatorialate-applicant': 'convocatoria.late-applicant',
  'convocatoriaskip-numbers': 'convocatoria.skip-numbers',
  convocatoriaanular: 'convocatoria.anular',
  convocatoriaarchivar: 'convocatoria.archivar',
  convocatoriaanonymise: 'convocatoria.anonymise',
  convocatoriaduplicate: 'convocatoria.duplicate',
  'convocatoriaadd-file': 'convocatoria.add-file',
  'convocatoriaremove-file': 'convocatoria.remove-file',
  'project-typecreate': 'project-type.create',
  'project-typeupdate': 'project-type.update',
  'project-typedelete': 'project-type.delete',
  rubriccreate: 'rubric.create',
  rubricupdate: 'rubric.update',
  rubricdelete: 'rubric.delete',
  stationeryupdate: 'stationery.update',
  stationerylogos: 'stationery.logos',
  stationerytemplate: 'stationery.template',
  notificationopen: 'notification.open',
  'proyectocorrect-deadline': 'proyecto.correct-deadline',
  proyectocreate: 'proyecto.create',
  proyectodelete: 'proyecto.delete',
  proyectoattach: 'proyecto.attach',
  proyectopresentar: 'proyecto.presentar',
  proyectoretirar: 'proyecto.retirar',
  'proyectodiscard-changes': 'proyecto.discard-changes',
  'proyectoshow-document': 'proyecto.show-document',
  proyectotransfer: 'proyecto.transfer',
  'proyectoadd-coauthor': 'proyecto.add-coauthor',
  'proyectoawait-coauthor': 'proyecto.await-coauthor',
  'proyectocancel-coauthor': 'proyecto.cancel-coauthor',
  'proyectoremove-coauthor': 'proyecto.remove-coauthor',
  proyectodisown: 'proyecto.disown',
  proyectoadmitir: 'proyecto.admitir',
  proyectoexcluir: 'proyecto.excluir',
  proyectodeclarar_desistido: 'proyecto.declarar_desistido',
  proyectoreadmitir: 'proyecto.readmitir',
  'proyectomove-deadline': 'proyecto.move-deadline',
  endorsementask: 'endorsement.ask',
  endorsementremind: 'endorsement.remind',
  endorsementresponder: 'endorsement.responder',
  endorsementregistrar: 'endorsement.registrar',
  endorsementattach: 'endorsement.attach',
  endorsementdispensar: 'endorsement.dispensar',
  endorsementreabrir: 'endorsement.reabrir',
  subsanacionrequest: 'subsanacion.request',
  subsanacionresponder: 'subsanacion.responder',
  subsanacionverificar: 'subsanacion.verificar',
  subsanacioncancelar: 'subsanacion.cancelar',
  subsanaciondeclarar_vencida: 'subsanacion.declarar_vencida',
  subsanacionnote: 'subsanacion.note',
  'subsanacionask-extension': 'subsanacion.ask-extension',
  'subsanaciongrant-extension': 'subsanacion.grant-extension',
  'subsanaciondeny-extension': 'subsanacion.deny-extension',
  'subsanacionmove-deadline': 'subsanacion.move-deadline',
  'subsanacioncorrect-deadline': 'subsanacion.correct-deadline',
  subsanaciondecaer: 'subsanacion.decaer',
  meritvalidate: 'merit.validate',
  meritreopen: 'merit.reopen',
  assignmentpropose: 'assignment.propose',
  assignmentpublish: 'assignment.publish',
  assignmentloads: 'assignment.loads',
  assignmentdeclare: 'assignment.declare',
  evaluationconfirmar: 'evaluation.confirmar',
  evaluationreabrir: 'evaluation.reabrir',
  evaluationrevisar: 'evaluation.revisar',
  evaluationratificar: 'evaluation.ratificar',
  evaluationrecuse: 'evaluation.recuse',
  evaluationwaive: 'evaluation.waive',
  'evaluationlift-conflict': 'evaluation.lift-conflict',
  evaluationassign: 'evaluation.assign',
  evaluationenviar: 'evaluation.enviar',
  evaluationanular: 'evaluation.anular',
  evaluationabstenerse: 'evaluation.abstenerse',
  evaluationdecaer: 'evaluation.decaer',
  proyectoresolver: 'proyecto.resolver',
  proyectoofrecer: 'proyecto.ofrecer',
  'proyectoraise-award': 'proyecto.raise-award',
  'proyectolower-award': 'proyecto.lower-award',
  'proyectorestore-budget': 'proyecto.restore-budget',
  proyectocerrar_reserva: 'proyecto.cerrar_reserva',
  proyectoaceptar: 'proyecto.aceptar',
  proyectorenunciar: 'proyecto.renunciar',
  proyectodeclarar_caducidad: 'proyecto.declarar_caducidad',
  proyectorectificar: 'proyecto.rectificar',
  rankingstrike: 'ranking.strike',
  rankingpropose: 'ranking.propose',
  'rankingwithdraw-proposal': 'ranking.withdraw-proposal',
  rankingtransfer: 'ranking.transfer',
  listpublish: 'list.publish',
  listsign: 'list.sign',
  listunsign: 'list.unsign',
  listbulletin: 'list.bulletin',
  alegacionpresentar: 'alegacion.presentar',
  alegacionrenunciar: 'alegacion.renunciar',
  alegacionresponder: 'alegacion.responder',
  committeemembers: 'committee.members',
  committeemeeting: 'committee.meeting',
  'proyectoassign-reviewer': 'proyecto.assign-reviewer',
  proyectojustificar: 'proyecto.justificar',
  proyectoaprobar_justificacion: 'proyecto.aprobar_justificacion',
  proyectodeclarar_incumplimiento: 'proyecto.declarar_incumplimiento',
  'execution-planupdate': 'execution-plan.update',
  changeask: 'change.ask',
  changeconceder: 'change.conceder',
  changedenegar: 'change.denegar',
  changeretirar: 'change.retirar',
  changedecaer: 'change.decaer',
  deliverypresentar: 'delivery.presentar',
  deliverydevolver: 'delivery.devolver',
  deliveryaprobar: 'delivery.aprobar',
  deliverydispensar: 'delivery.dispensar',
  'deliveryassign-reviewer': 'delivery.assign-reviewer',
  paymentpago: 'payment.pago',
  paymentreintegro: 'payment.reintegro',
  paymentreverse: 'payment.reverse',
  paymentimport: 'payment.import',
  paymentclaim: 'payment.claim',
  certificateissue: 'certificate.issue',
  certificaterevoke: 'certificate.revoke',
  messagesend: 'message.send',
  messagenote: 'message.note',
  messagesettle: 'message.settle',
  messagecircular: 'message.circular',
  questionask: 'question.ask',
  questionanswer: 'question.answer',
  questionpublish: 'question.publish',
  questionunpublish: 'question.unpublish',
  cardenviar: 'card.enviar',
  cardaprobar: 'card.aprobar',
  carddevolver: 'card.devolver',
  cardretirar: 'card.retirar',
  'partner-searchpost': 'partner-search.post',
  'partner-searchclose': 'partner-search.close',
  webhookcreate: 'webhook.create',
  webhookupdate: 'webhook.update',
  'webhookrenew-secret': 'webhook.renew-secret',
  webhookresend: 'webhook.resend',
  webhookdelete: 'webhook.delete',
  'backupnew-secret': 'backup.new-secret',
  backuprestore: 'backup.restore',
  backupfail: 'backup.fail',
  'backuprotate-secret': 'backup.rotate-secret',
  settingsupdate: 'settings.update',
  settingslogo: 'settings.logo',
  settingsai: 'settings.ai',
  'assistant-profilecreate': 'assistant-profile.create',
  'assistant-profileupdate': 'assistant-profile.update',
  'assistant-profiledelete': 'assistant-profile.delete',
  maintenancestart: 'maintenance.start',
  maintenanceend: 'maintenance.end',
  mailread: 'mail.read',
  mailretry: 'mail.retry',
  mailrequeue: 'mail.requeue',
  mailrelease: 'mail.release',
  maildrop: 'mail.drop',
  filesexport: 'files.export',
  filesverify: 'files.verify',
  filesfault: 'files.fault',
  fileswithhold: 'files.withhold',
  filesrescan: 'files.rescan',
  'filesforeign-store': 'files.foreign-store',
  'filestake-store': 'files.take-store',
  'deadlinesextend-all': 'deadlines.extend-all',
  clockadvance: 'clock.advance',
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

export type GetPasswordResetParams = {
/**
 * @maxLength 100
 */
token: string;
};

export type StartSsoParams = {
/**
 * Makes the provider ask who the user is, even if it has a session for them.
 */
fresh?: boolean;
/**
 * The visit is made in a window of its own, for a page that stays open behind it.
 */
popup?: boolean;
};

export type GetReportParams = {
/**
 * Without it, every call counts.
 */
convocatoriaId?: number;
/**
 * By default, the call that closed before it.
 */
compareWithId?: number;
/**
 * @maxLength 200
 */
projectType?: string;
/**
 * @maxLength 200
 */
family?: string;
/**
 * @maxLength 200
 */
island?: string;
};

export type ExportChartParams = {
/**
 * Without it, every call counts.
 */
convocatoriaId?: number;
/**
 * By default, the call that closed before it.
 */
compareWithId?: number;
/**
 * @maxLength 200
 */
projectType?: string;
/**
 * @maxLength 200
 */
family?: string;
/**
 * @maxLength 200
 */
island?: string;
format?: TableFormat;
/**
 * By default, `funnel`.
 */
chart?: ChartKey;
role?: Role;
};

export type DownloadCallRecordParams = {
role?: Role;
};

export type PageTasksParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
};

export type ListExportColumnsParams = {
list: ExportedList;
/**
 * With it, `proyectos` also offers the answers to that call's forms.
 */
convocatoriaId?: number;
projectTypeId?: number;
};

export type ListHeadsParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
centerId?: number;
};

export type ExportHeadsParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
centerId?: number;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ImportHeadsBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
  /** The name of the sheet to read, of a workbook. */
  sheet?: string;
};

export type UpdateHeadParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DeleteHeadParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type GetPublicListParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
};

export type ListPublicCardsParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
familyId?: number;
/**
 * The lead centre's island or, if it has none, its province.
 * @maxLength 200
 */
territory?: string;
centerId?: number;
/**
 * The year in which its call closed.
 * @minimum 1
 * @maximum 9999
 */
year?: number;
};

export type CreateOwnCalendarParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RevokeOwnCalendarParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ReadOwnCalendarParams = {
/**
 * @maxLength 100
 */
token: string;
};

export type UpdateProfileParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DeleteAccountParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SearchManualParams = {
/**
 * @maxLength 200
 */
q?: string;
};

export type ListChatMessagesParams = {
/**
 * By default, the profile of type `asistente`.
 */
profileId?: number;
};

export type UpdateAssistantProfileParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DeleteAssistantProfileParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ReadBasesParams = {
provider: AiProvider;
};

export type ReadBasesBody = {
  file: Blob;
};

export type ChooseFindingsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type CreateFromBasesParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AnonymiseConvocatoriaParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ListWebhookDeliveriesParams = {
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
webhookId?: number;
status?: WebhookDeliveryStatus;
};

export type UpdateWebhookParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DeleteWebhookParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RenewWebhookSecretParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ExportUsersParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
/**
 * Only those who hold this role.
 */
holding?: Role;
status?: AccountStatus;
/**
 * Only those whose address is, or is not, proved.
 */
address?: ExportUsersAddress;
sort?: ExportUsersSort;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportUsersAddress = typeof ExportUsersAddress[keyof typeof ExportUsersAddress];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExportUsersAddress = {
  proved: 'proved',
  unproved: 'unproved',
} as const;

export type ExportUsersSort = typeof ExportUsersSort[keyof typeof ExportUsersSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExportUsersSort = {
  name: 'name',
  '-name': '-name',
  email: 'email',
  '-email': '-email',
} as const;

export type ExportCodesParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportSessionsParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportTokensParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportAuditParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
action?: ExportAuditAction;
actingAs?: Role;
from?: string;
to?: string;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportAuditAction = typeof ExportAuditAction[keyof typeof ExportAuditAction];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExportAuditAction = {
  'accountsign-in': 'account.sign-in',
  'accountsign-out': 'account.sign-out',
  'accountsign-in-failed': 'account.sign-in-failed',
  accountupdate: 'account.update',
  'accountchange-email': 'account.change-email',
  'accountverify-email': 'account.verify-email',
  'accountcreate-password': 'account.create-password',
  'accountchange-password': 'account.change-password',
  'accountreset-password': 'account.reset-password',
  'accountenable-totp': 'account.enable-totp',
  'accountdisable-totp': 'account.disable-totp',
  'accountlink-sso': 'account.link-sso',
  'accountunlink-sso': 'account.unlink-sso',
  'accountend-sessions': 'account.end-sessions',
  accountexport: 'account.export',
  'accountai-keys': 'account.ai-keys',
  accountdelete: 'account.delete',
  'calendar-feedcreate': 'calendar-feed.create',
  'calendar-feedrevoke': 'calendar-feed.revoke',
  tokencreate: 'token.create',
  tokenrevoke: 'token.revoke',
  tokenwithdraw: 'token.withdraw',
  sessionend: 'session.end',
  administradorlink: 'administrador.link',
  administradorcreate: 'administrador.create',
  administradorrecover: 'administrador.recover',
  userinvite: 'user.invite',
  'useraccept-invitation': 'user.accept-invitation',
  userregister: 'user.register',
  'userregister-sso': 'user.register-sso',
  userupdate: 'user.update',
  'userconfirm-email': 'user.confirm-email',
  'usercorrect-email': 'user.correct-email',
  'usersettle-twins': 'user.settle-twins',
  'userlose-email': 'user.lose-email',
  userroles: 'user.roles',
  userdeactivate: 'user.deactivate',
  userreactivate: 'user.reactivate',
  'userreset-link': 'user.reset-link',
  'userremove-totp': 'user.remove-totp',
  codecreate: 'code.create',
  coderevoke: 'code.revoke',
  userimport: 'user.import',
  centercreate: 'center.create',
  centerupdate: 'center.update',
  centerdeactivate: 'center.deactivate',
  centerreactivate: 'center.reactivate',
  centerdelete: 'center.delete',
  familycreate: 'family.create',
  familyupdate: 'family.update',
  familydeactivate: 'family.deactivate',
  familyreactivate: 'family.reactivate',
  familydelete: 'family.delete',
  reasoncreate: 'reason.create',
  reasonupdate: 'reason.update',
  reasondeactivate: 'reason.deactivate',
  reasonreactivate: 'reason.reactivate',
  reasondelete: 'reason.delete',
  calendarcreate: 'calendar.create',
  calendarupdate: 'calendar.update',
  calendardeactivate: 'calendar.deactivate',
  calendarreactivate: 'calendar.reactivate',
  calendardelete: 'calendar.delete',
  calendarundo: 'calendar.undo',
  holidaycreate: 'holiday.create',
  holidayupdate: 'holiday.update',
  holidaydelete: 'holiday.delete',
  familyimport: 'family.import',
  reasonimport: 'reason.import',
  holidayimport: 'holiday.import',
  centerimport: 'center.import',
  headcreate: 'head.create',
  headupdate: 'head.update',
  headdelete: 'head.delete',
  headimport: 'head.import',
  convocatoriacreate: 'convocatoria.create',
  convocatoriaupdate: 'convocatoria.update',
  convocatoriapublicity: 'convocatoria.publicity',
  convocatoriadelete: 'convocatoria.delete',
  convocatoriapublicar: 'convocatoria.publicar',
  convocatoriacerrar: 'convocatoria.cerrar',
  convocatoriaampliar: 'convocatoria.ampliar',
  'convocatorialate-applicant': 'convocatoria.late-applicant',
  'convocatoriaskip-numbers': 'convocatoria.skip-numbers',
  convocatoriaanular: 'convocatoria.anular',
  convocatoriaarchivar: 'convocatoria.archivar',
  convocatoriaanonymise: 'convocatoria.anonymise',
  convocatoriaduplicate: 'convocatoria.duplicate',
  'convocatoriaadd-file': 'convocatoria.add-file',
  'convocatoriaremove-file': 'convocatoria.remove-file',
  'project-typecreate': 'project-type.create',
  'project-typeupdate': 'project-type.update',
  'project-typedelete': 'project-type.delete',
  rubriccreate: 'rubric.create',
  rubricupdate: 'rubric.update',
  rubricdelete: 'rubric.delete',
  stationeryupdate: 'stationery.update',
  stationerylogos: 'stationery.logos',
  stationerytemplate: 'stationery.template',
  notificationopen: 'notification.open',
  'proyectocorrect-deadline': 'proyecto.correct-deadline',
  proyectocreate: 'proyecto.create',
  proyectodelete: 'proyecto.delete',
  proyectoattach: 'proyecto.attach',
  proyectopresentar: 'proyecto.presentar',
  proyectoretirar: 'proyecto.retirar',
  'proyectodiscard-changes': 'proyecto.discard-changes',
  'proyectoshow-document': 'proyecto.show-document',
  proyectotransfer: 'proyecto.transfer',
  'proyectoadd-coauthor': 'proyecto.add-coauthor',
  'proyectoawait-coauthor': 'proyecto.await-coauthor',
  'proyectocancel-coauthor': 'proyecto.cancel-coauthor',
  'proyectoremove-coauthor': 'proyecto.remove-coauthor',
  proyectodisown: 'proyecto.disown',
  proyectoadmitir: 'proyecto.admitir',
  proyectoexcluir: 'proyecto.excluir',
  proyectodeclarar_desistido: 'proyecto.declarar_desistido',
  proyectoreadmitir: 'proyecto.readmitir',
  'proyectomove-deadline': 'proyecto.move-deadline',
  endorsementask: 'endorsement.ask',
  endorsementremind: 'endorsement.remind',
  endorsementresponder: 'endorsement.responder',
  endorsementregistrar: 'endorsement.registrar',
  endorsementattach: 'endorsement.attach',
  endorsementdispensar: 'endorsement.dispensar',
  endorsementreabrir: 'endorsement.reabrir',
  subsanacionrequest: 'subsanacion.request',
  subsanacionresponder: 'subsanacion.responder',
  subsanacionverificar: 'subsanacion.verificar',
  subsanacioncancelar: 'subsanacion.cancelar',
  subsanaciondeclarar_vencida: 'subsanacion.declarar_vencida',
  subsanacionnote: 'subsanacion.note',
  'subsanacionask-extension': 'subsanacion.ask-extension',
  'subsanaciongrant-extension': 'subsanacion.grant-extension',
  'subsanaciondeny-extension': 'subsanacion.deny-extension',
  'subsanacionmove-deadline': 'subsanacion.move-deadline',
  'subsanacioncorrect-deadline': 'subsanacion.correct-deadline',
  subsanaciondecaer: 'subsanacion.decaer',
  meritvalidate: 'merit.validate',
  meritreopen: 'merit.reopen',
  assignmentpropose: 'assignment.propose',
  assignmentpublish: 'assignment.publish',
  assignmentloads: 'assignment.loads',
  assignmentdeclare: 'assignment.declare',
  evaluationconfirmar: 'evaluation.confirmar',
  evaluationreabrir: 'evaluation.reabrir',
  evaluationrevisar: 'evaluation.revisar',
  evaluationratificar: 'evaluation.ratificar',
  evaluationrecuse: 'evaluation.recuse',
  evaluationwaive: 'evaluation.waive',
  'evaluationlift-conflict': 'evaluation.lift-conflict',
  evaluationassign: 'evaluation.assign',
  evaluationenviar: 'evaluation.enviar',
  evaluationanular: 'evaluation.anular',
  evaluationabstenerse: 'evaluation.abstenerse',
  evaluationdecaer: 'evaluation.decaer',
  proyectoresolver: 'proyecto.resolver',
  proyectoofrecer: 'proyecto.ofrecer',
  'proyectoraise-award': 'proyecto.raise-award',
  'proyectolower-award': 'proyecto.lower-award',
  'proyectorestore-budget': 'proyecto.restore-budget',
  proyectocerrar_reserva: 'proyecto.cerrar_reserva',
  proyectoaceptar: 'proyecto.aceptar',
  proyectorenunciar: 'proyecto.renunciar',
  proyectodeclarar_caducidad: 'proyecto.declarar_caducidad',
  proyectorectificar: 'proyecto.rectificar',
  rankingstrike: 'ranking.strike',
  rankingpropose: 'ranking.propose',
  'rankingwithdraw-proposal': 'ranking.withdraw-proposal',
  rankingtransfer: 'ranking.transfer',
  listpublish: 'list.publish',
  listsign: 'list.sign',
  listunsign: 'list.unsign',
  listbulletin: 'list.bulletin',
  alegacionpresentar: 'alegacion.presentar',
  alegacionrenunciar: 'alegacion.renunciar',
  alegacionresponder: 'alegacion.responder',
  committeemembers: 'committee.members',
  committeemeeting: 'committee.meeting',
  'proyectoassign-reviewer': 'proyecto.assign-reviewer',
  proyectojustificar: 'proyecto.justificar',
  proyectoaprobar_justificacion: 'proyecto.aprobar_justificacion',
  proyectodeclarar_incumplimiento: 'proyecto.declarar_incumplimiento',
  'execution-planupdate': 'execution-plan.update',
  changeask: 'change.ask',
  changeconceder: 'change.conceder',
  changedenegar: 'change.denegar',
  changeretirar: 'change.retirar',
  changedecaer: 'change.decaer',
  deliverypresentar: 'delivery.presentar',
  deliverydevolver: 'delivery.devolver',
  deliveryaprobar: 'delivery.aprobar',
  deliverydispensar: 'delivery.dispensar',
  'deliveryassign-reviewer': 'delivery.assign-reviewer',
  paymentpago: 'payment.pago',
  paymentreintegro: 'payment.reintegro',
  paymentreverse: 'payment.reverse',
  paymentimport: 'payment.import',
  paymentclaim: 'payment.claim',
  certificateissue: 'certificate.issue',
  certificaterevoke: 'certificate.revoke',
  messagesend: 'message.send',
  messagenote: 'message.note',
  messagesettle: 'message.settle',
  messagecircular: 'message.circular',
  questionask: 'question.ask',
  questionanswer: 'question.answer',
  questionpublish: 'question.publish',
  questionunpublish: 'question.unpublish',
  cardenviar: 'card.enviar',
  cardaprobar: 'card.aprobar',
  carddevolver: 'card.devolver',
  cardretirar: 'card.retirar',
  'partner-searchpost': 'partner-search.post',
  'partner-searchclose': 'partner-search.close',
  webhookcreate: 'webhook.create',
  webhookupdate: 'webhook.update',
  'webhookrenew-secret': 'webhook.renew-secret',
  webhookresend: 'webhook.resend',
  webhookdelete: 'webhook.delete',
  'backupnew-secret': 'backup.new-secret',
  backuprestore: 'backup.restore',
  backupfail: 'backup.fail',
  'backuprotate-secret': 'backup.rotate-secret',
  settingsupdate: 'settings.update',
  settingslogo: 'settings.logo',
  settingsai: 'settings.ai',
  'assistant-profilecreate': 'assistant-profile.create',
  'assistant-profileupdate': 'assistant-profile.update',
  'assistant-profiledelete': 'assistant-profile.delete',
  maintenancestart: 'maintenance.start',
  maintenanceend: 'maintenance.end',
  mailread: 'mail.read',
  mailretry: 'mail.retry',
  mailrequeue: 'mail.requeue',
  mailrelease: 'mail.release',
  maildrop: 'mail.drop',
  filesexport: 'files.export',
  filesverify: 'files.verify',
  filesfault: 'files.fault',
  fileswithhold: 'files.withhold',
  filesrescan: 'files.rescan',
  'filesforeign-store': 'files.foreign-store',
  'filestake-store': 'files.take-store',
  'deadlinesextend-all': 'deadlines.extend-all',
  clockadvance: 'clock.advance',
} as const;

export type ExportMailParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
status?: MailStatus;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ListOpenConvocatoriasParams = {
/**
 * For staff: the presentador on whose behalf they would file.
 */
ownerId?: number;
};

export type UpdateConvocatoriaParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DeleteConvocatoriaParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type PublishConvocatoriaParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SetConvocatoriaPublicityParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ExtendConvocatoriaParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type CloseConvocatoriaParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AdmitLateApplicantParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AnnulConvocatoriaParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ArchiveConvocatoriaParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UploadCallFileParams = {
kind: CallFileKind;
};

export type UploadCallFileBody = {
  file: Blob;
};

export type DownloadCallFileParams = {
role?: Role;
};

export type UpdateProjectTypeParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DeleteProjectTypeParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ListRubricsParams = {
/**
 * Lists that call's own rubrics instead of the library's.
 */
convocatoriaId?: number;
};

export type UpdateRubricParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DeleteRubricParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ExportConvocatoriasParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type UpdateStationeryParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UploadCallLogoBody = {
  file: Blob;
};

export type DownloadCallLogoParams = {
role?: Role;
};

export type UpdateTemplateParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DownloadNoticeProofParams = {
role?: Role;
};

export type DownloadNoticeDocxParams = {
role?: Role;
};

export type ExportFormalNoticesParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
status?: ProjectStatus;
convocatoriaId?: number;
projectTypeId?: number;
/**
 * The lead centre of the version in force.
 */
centerId?: number;
familyId?: number;
/**
 * Whether it has an open subsanación.
 */
inSubsanacion?: boolean;
/**
 * It applies only for staff.
 */
lacksEndorsements?: boolean;
/**
 * Only those that the caller writes.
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

export type ExportProjectsParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
status?: ProjectStatus;
convocatoriaId?: number;
projectTypeId?: number;
/**
 * The lead centre of the version in force.
 */
centerId?: number;
familyId?: number;
/**
 * Whether it has an open subsanación.
 */
inSubsanacion?: boolean;
/**
 * It applies only for staff.
 */
lacksEndorsements?: boolean;
/**
 * Only those that the caller writes.
 */
own?: boolean;
sort?: ExportProjectsSort;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
/**
 * Only these projects: their ids, separated by commas.
 * @maxLength 2000
 */
ids?: string;
role?: Role;
};

export type ExportProjectsSort = typeof ExportProjectsSort[keyof typeof ExportProjectsSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExportProjectsSort = {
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

export type DeleteProjectParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type WithdrawProjectParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DiscardProjectChangesParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DismissFormChangesParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AdmitProjectParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ExcludeProjectParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ReadmitProjectParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type GetDraftHistoryParams = {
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
 * Only this part, as in `field:summary`.
 * @maxLength 60
 */
target?: string;
};

export type UploadProjectFileBody = {
  file: Blob;
};

export type DownloadProjectFileParams = {
role?: Role;
};

export type TransferProjectParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DownloadReceiptParams = {
/**
 * A submitted version's number.
 * @minimum 1
 * @maximum 2147483647
 */
version?: number;
role?: Role;
};

export type DownloadApplicationParams = {
/**
 * A submitted version's number.
 * @minimum 1
 * @maximum 2147483647
 */
version?: number;
/**
 * The working copy instead, for its authors.
 */
draft?: boolean;
role?: Role;
};

export type ListEndorsementsParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
convocatoriaId?: number;
status?: EndorsementStatus;
};

export type ExportEndorsementsParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
convocatoriaId?: number;
status?: EndorsementStatus;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type RecordEndorsementParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AttachEndorsementDocumentBody = {
  file: Blob;
};

export type DownloadEndorsementDocumentParams = {
role?: Role;
};

export type DispenseEndorsementParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ReopenEndorsementParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AnswerEndorsementParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AnswerEndorsementLinkParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RequestSubsanacionParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
status?: SubsanacionStatus;
/**
 * Only those that await an answer or its verification.
 */
open?: boolean;
/**
 * Only the unanswered ones whose term has ended.
 */
overdue?: boolean;
projectId?: number;
convocatoriaId?: number;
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

export type CountSubsanacionesParams = {
convocatoriaId?: number;
};

export type ExportSubsanacionesParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
status?: SubsanacionStatus;
/**
 * Only those that await an answer or its verification.
 */
open?: boolean;
/**
 * Only the unanswered ones whose term has ended.
 */
overdue?: boolean;
projectId?: number;
convocatoriaId?: number;
sort?: ExportSubsanacionesSort;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportSubsanacionesSort = typeof ExportSubsanacionesSort[keyof typeof ExportSubsanacionesSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExportSubsanacionesSort = {
  deadline: 'deadline',
  '-deadline': '-deadline',
  createdAt: 'createdAt',
  '-createdAt': '-createdAt',
  project: 'project',
  '-project': '-project',
} as const;

export type ValidateMeritsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ListMeritsParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
/**
 * Only the projects that have a merit to validate.
 */
pending?: boolean;
};

export type ExportMeritsParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
/**
 * Only the projects that have a merit to validate.
 */
pending?: boolean;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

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
 * Words to look for, in any order, without regard to accents, case or punctuation.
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

export type DownloadEvaluationParams = {
role?: Role;
};

export type ReopenEvaluationParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AnnulEvaluationParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
convocatoriaId?: number;
evaluatorId?: number;
};

export type AssignEvaluatorsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type WaiveReadingsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type GetAssignmentParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
};

export type ProposeAssignmentParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DiscardAssignmentParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type PublishAssignmentParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SetLoadLimitsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type CheckIntegrityParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
};

export type ExportEvaluationsParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
status?: EvaluationStatus;
convocatoriaId?: number;
projectId?: number;
/**
 * By default, the unsent ones first.
 */
sort?: ExportEvaluationsSort;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportEvaluationsSort = typeof ExportEvaluationsSort[keyof typeof ExportEvaluationsSort];


// eslint-disable-next-line @typescript-eslint/no-redeclare
export const ExportEvaluationsSort = {
  project: 'project',
  '-project': '-project',
  evaluator: 'evaluator',
  '-evaluator': '-evaluator',
  sentAt: 'sentAt',
  '-sentAt': '-sentAt',
} as const;

export type ExportAssignmentsParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
convocatoriaId?: number;
evaluatorId?: number;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportEvaluatorsParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportIntegrityParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type UploadAlegacionFileBody = {
  file: Blob;
};

export type WaiveAlegacionParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AcceptAwardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RenounceAwardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type LapseAwardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AskReformulationParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RectifyAwardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ListAwardsParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
/**
 * The page of `offers`, which the search does not narrow.
 * @minimum 1
 * @maximum 1000000
 */
offersPage?: number;
};

export type CloseReserveParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UploadSignedCopyParams = {
/**
 * The list itself, which is the default, or the committee's report on it.
 */
document?: ListDocument;
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UploadSignedCopyBody = {
  file: Blob;
};

export type DownloadSignedCopyParams = {
/**
 * The list itself, which is the default, or the committee's report on it.
 */
document?: ListDocument;
role?: Role;
};

export type RemoveSignedCopyParams = {
/**
 * The list itself, which is the default, or the committee's report on it.
 */
document?: ListDocument;
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UpdateBulletinParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DownloadListParams = {
/**
 * The document as it was published, with no warning that it has since been replaced or voided.
 */
original?: boolean;
role?: Role;
};

export type DownloadListDocxParams = {
/**
 * The list itself, which is the default, or the committee's report on it.
 */
document?: ListDocument;
role?: Role;
};

export type ExportListParams = {
format?: TableFormat;
role?: Role;
};

export type DownloadActaParams = {
/**
 * The document as it was published, with no warning that it has since been replaced or voided.
 */
original?: boolean;
role?: Role;
};

export type PreviewListParams = {
kind: ListKind;
};

export type DownloadListPreviewParams = {
kind: ListKind;
role?: Role;
};

export type DownloadActaPreviewParams = {
kind: ListKind;
role?: Role;
};

export type DownloadPreviewDocxParams = {
kind: ListKind;
/**
 * The list itself, which is the default, or the committee's report on it.
 */
document?: ListDocument;
role?: Role;
};

export type GetRankingParams = {
/**
 * The whole credit, in cents.
 * @minimum 0
 * @maximum 100000000000
 */
credit?: number;
rule?: AllocationRule;
/**
 * Types' own shares, as `typeId:cents`, with commas between them.
 * @maxLength 2000
 */
shares?: string;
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
/**
 * The page of `unsettled`, which the search does not narrow.
 * @minimum 1
 * @maximum 1000000
 */
unsettledPage?: number;
};

export type TransferCreditParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type StrikeLinesParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ExportRankingParams = {
/**
 * The whole credit, in cents.
 * @minimum 0
 * @maximum 100000000000
 */
credit?: number;
rule?: AllocationRule;
/**
 * Types' own shares, as `typeId:cents`, with commas between them.
 * @maxLength 2000
 */
shares?: string;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportAlegacionesParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportAwardsParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportCommitteeTableParams = {
format?: TableFormat;
role?: Role;
};

export type DownloadCommitteeFileParams = {
role?: Role;
};

export type UpdateCommitteeMembersParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UpdateMeetingParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ProposeAwardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type RemoveProposedAwardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type IssueCertificatesParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DownloadProjectCertificatesParams = {
role?: Role;
};

export type DownloadCallCertificatesParams = {
role?: Role;
};

export type DownloadCertificateParams = {
role?: Role;
};

export type DownloadCertificateDocxParams = {
role?: Role;
};

export type AskChangeParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type GrantChangeParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UploadDeliveryFileBody = {
  file: Blob;
};

export type AssignDeliveryReviewerParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AskDeliveryCorrectionsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ApproveDeliveryParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type WaiveDeliveryParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ExportCallExecutionParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type DownloadHoursParams = {
role?: Role;
};

export type ExportHoursParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type UploadJustificationFileBody = {
  file: Blob;
};

export type ImportExpensesBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
  /** The name of the sheet to read, of a workbook. */
  sheet?: string;
  /** The id of the table for the rows that name no section. */
  section?: string;
};

export type DownloadFilingParams = {
role?: Role;
};

export type ExportLedgerParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ExportTreasuryParams = {
format?: TableFormat;
role?: Role;
};

export type ExportLedgerEntriesParams = {
format?: TableFormat;
role?: Role;
};

export type ImportPaymentsBody = {
  file: Blob;
  /** Report what would happen, and write nothing. */
  dryRun?: boolean;
  /** Import the valid rows even if others fail. */
  skipErrors?: boolean;
  /** JSON: {"code": "codigo", "name": ["tipo", "nombre"]} */
  mapping?: string;
  /** The name of the sheet to read, of a workbook. */
  sheet?: string;
};

export type RecordPaymentParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UpdateExecutionPlanParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UpdateTypePlanParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AssignReviewerParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AskCorrectionsParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ApproveJustificationParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type DeclareFailureParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SendMessageParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SettleThreadParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UploadMessageFileBody = {
  file: Blob;
};

export type DownloadMessageFileParams = {
role?: Role;
};

export type GetCircularAudienceParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
status?: ProjectStatus;
convocatoriaId?: number;
projectTypeId?: number;
/**
 * The lead centre of the version in force.
 */
centerId?: number;
familyId?: number;
/**
 * Whether it has an open subsanación.
 */
inSubsanacion?: boolean;
/**
 * It applies only for staff.
 */
lacksEndorsements?: boolean;
/**
 * Only those that the caller writes.
 */
own?: boolean;
};

export type ExportQuestionsParams = {
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type PublishQuestionParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type UnpublishQuestionParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type SaveCardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type AddCardPictureBody = {
  file: Blob;
  /** What a picture shows, or the title of a material. */
  description?: string;
};

export type AddCardMaterialBody = {
  file: Blob;
  /** What a picture shows, or the title of a material. */
  description?: string;
};

export type DownloadCardFileParams = {
role?: Role;
};

export type SendCardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ApproveCardParams = {
/**
 * The `stamp` of what the user saw. If that has changed, the reply is 409.
 */
seen: string;
};

export type ListCardsParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
};

export type ExportCardsParams = {
/**
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
format?: TableFormat;
/**
 * Keys of columns or of groups, separated by commas, as `/api/exports/columns` gives them.
 * @maxLength 12000
 */
columns?: string;
role?: Role;
};

export type ListPartnerSearchesParams = {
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
 * Words to look for, in any order, without regard to accents, case or punctuation.
 * @maxLength 200
 */
q?: string;
familyId?: number;
/**
 * The caller's own, ended ones too, instead of everybody's open ones.
 */
own?: boolean;
};

