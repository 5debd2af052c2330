import type { SqlMigration } from '#platform/database/sql-migration';
import { CreateSchema1798181699262 } from './1798181699262-create-schema.js';
import { GuardRecords1798181699263 } from './1798181699263-guard-records.js';
import { ShipMasterRecords1798181699264 } from './1798181699264-ship-master-records.js';
import { ShipRubric1798181699265 } from './1798181699265-ship-rubric.js';
import { AddAccountsAndMail1798184752967 } from './1798184752967-add-accounts-and-mail.js';
import { AddReasons1798193429752 } from './1798193429752-add-reasons.js';
import { AddFullApplications1798193899505 } from './1798193899505-add-full-applications.js';
import { AddDeadlinesAndAdmission1798195038491 } from './1798195038491-add-deadlines-and-admission.js';
import { AddEvaluationOversight1798196669389 } from './1798196669389-add-evaluation-oversight.js';
import { AddResoluciones1798214393703 } from './1798214393703-add-resoluciones.js';
import { AddFileJobs1798217718586 } from './1798217718586-add-file-jobs.js';
import { AddGara1798226620363 } from './1798226620363-add-gara.js';
import { AddApiTokens1798228255451 } from './1798228255451-add-api-tokens.js';
import { IndexProjectLists1798230000000 } from './1798230000000-index-project-lists.js';
import { ProveAddresses1798600000001 } from './1798600000001-prove-addresses.js';
import { KeepDraftHistory1798600000002 } from './1798600000002-keep-draft-history.js';
import { SettleResults1798600000003 } from './1798600000003-settle-results.js';
import { CleanText1798700000001 } from './1798700000001-clean-text.js';
import { UndoCalendarChanges1798700000002 } from './1798700000002-undo-calendar-changes.js';
import { KeepMail1798700000003 } from './1798700000003-keep-mail.js';
import { StoreDocuments1798700000004 } from './1798700000004-store-documents.js';
import { KeepSessionsForPassport1798800000001 } from './1798800000001-keep-sessions-for-passport.js';

export const MIGRATIONS: (new () => SqlMigration)[] = [
  CreateSchema1798181699262,
  GuardRecords1798181699263,
  ShipMasterRecords1798181699264,
  ShipRubric1798181699265,
  AddAccountsAndMail1798184752967,
  AddReasons1798193429752,
  AddFullApplications1798193899505,
  AddDeadlinesAndAdmission1798195038491,
  AddEvaluationOversight1798196669389,
  AddResoluciones1798214393703,
  AddFileJobs1798217718586,
  AddGara1798226620363,
  AddApiTokens1798228255451,
  IndexProjectLists1798230000000,
  ProveAddresses1798600000001,
  KeepDraftHistory1798600000002,
  SettleResults1798600000003,
  CleanText1798700000001,
  UndoCalendarChanges1798700000002,
  KeepMail1798700000003,
  StoreDocuments1798700000004,
  KeepSessionsForPassport1798800000001,
];
