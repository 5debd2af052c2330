// Who may call each operation of the API. It is written by hand from the specification and the
// docs, and imports nothing from the portal, so that a change of permissions has to be made twice.
// Being let in is only the first gate: what the caller may then see or do has its own tests.

const ADMIN = ['administrador'];
const STAFF = [...ADMIN, 'coordinador'];
const READERS = ['evaluador', 'corrector'];
export const EVERY_ROLE = [...STAFF, ...READERS, 'presentador', 'visitante'];

/** `anyone` needs no session. `account` needs one, whatever its role. */
export type Callers = 'anyone' | 'account' | string[];

const TABLE: [callers: Callers, operations: string][] = [
  [
    'anyone',
    `getHealth getPortal getLogo getMaintenance verifyDocument listDemoAccounts
     login logout getInstallation install getInvitation acceptInvitation verifyCode register
     verifyEmail resendVerification requestPasswordReset getPasswordReset resetPassword
     startSso finishSso loginWithSso
     openEndorsementLink answerEndorsementLink
     listPublicConvocatorias getPublicConvocatoria getPublicList downloadPublicBases
     listPublicCards getPublicCard downloadPublicCardFile readOwnCalendar
     showHome showConvocatoria showList showBank showCard getPublicFont getPublicLogo
     getPublicCalendar getPublicAtom getSitemap getRobots`,
  ],
  [
    'account',
    `getCurrentUser listUserRoles updateProfile changePassword previewAccountDeletion deleteAccount
     getUserSettings updateUserSettings testOwnKey beginTotp confirmTotp disableTotp
     listApiTokens createApiToken revokeApiToken
     confirmWithPassword confirmWithSso linkSso unlinkSso createPassword
     listOwnSessions endOwnSession endOtherSessions downloadOwnData
     listNotices countUnreadNotices readNotice readAllNotices
     getNoticePreferences changeNoticePreferences getOwnCalendar createOwnCalendar revokeOwnCalendar
     listOwnProjects listTeamMemberships disownTeam listMyPendingSubsanaciones listMyCertificates
     listAssistantProfiles getAiStatus advanceClock`,
  ],

  // The home page, the manual, Gara and the master records.
  [
    EVERY_ROLE,
    `getOverview getStats listTasks pageTasks listGuides searchManual listExportColumns previewDeadline
     listChatMessages askGara clearChat
     listCalendars listCenters searchCenters listFamilies listInactiveRecords`,
  ],
  [[...STAFF, 'evaluador'], 'listReasons'],
  [
    ADMIN,
    `createAssistantProfile updateAssistantProfile deleteAssistantProfile
     getAiSettings updateAiSettings testNetworkKey
     listAllCalendars createCalendar updateCalendar removeCalendar
     createHoliday updateHoliday removeHoliday importHolidays exportHolidays
     previewCalendarChange listCalendarChanges previewCalendarUndo undoCalendarChange
     createCenter updateCenter removeCenter importCenters exportCenters
     listAllFamilies createFamily updateFamily removeFamily importFamilies exportFamilies
     listAllReasons createReason updateReason removeReason importReasons exportReasons`,
  ],

  // Conversations, the bank of projects and the search for partners.
  [EVERY_ROLE, 'listQuestions'],
  [['presentador'], 'askQuestion'],
  [
    [...STAFF, 'presentador'],
    `listMessages sendMessage settleThread uploadMessageFile downloadMessageFile
     getCard saveCard addCardPicture addCardMaterial removeCardFile downloadCardFile sendCard withdrawCard
     writeToCardOwner listPartnerSearches postPartnerSearch answerPartnerSearch closePartnerSearch`,
  ],
  [
    STAFF,
    `getCircularAudience previewCircular sendCircular
     answerQuestion addPublishedQuestion publishQuestion unpublishQuestion exportQuestions
     approveCard sendCardBack listCards exportCards`,
  ],
  [ADMIN, 'setConvocatoriaPublicity'],

  // Accounts, settings and stored files.
  [
    STAFF,
    `listUsers getManagedUser inviteUser renewInvitation updateUser updateUsers setUserEmail
     importUsers exportUsers listCodes createCode revokeCode exportCodes
     getMailState sendTestMail getDeadlineJob updateReminders runDeadlineJob
     getStorage testStorage`,
  ],
  [
    ADMIN,
    `issueResetLink removeUserTotp listTwins settleTwins
     getMatrix listSessions endSession exportSessions searchAudit listAuditActions exportAudit
     listHeldTokens revokeHeldToken exportTokens
     getSettings updateSettings setLogo removeLogo setMaintenance extendAllTerms
     listMail readMail settleHeldMail retryMail requeueMail requeueFailedMail exportMail
     listFileVerifications startFileVerification
     listCallRecords startCallRecord downloadCallRecord discardCallRecord`,
  ],

  // The antivirus, backups, webhooks and metrics.
  [STAFF, 'getAntivirus'],
  [
    ADMIN,
    `rescanFile getBackups startBackup getMetrics
     listWebhooks createWebhook listWebhookDeliveries updateWebhook deleteWebhook
     renewWebhookSecret testWebhook resendWebhookDeliveries`,
  ],

  // Convocatorias and rubrics.
  [EVERY_ROLE, 'listConvocatorias getConvocatoria downloadCallFile exportConvocatorias'],
  [[...STAFF, ...READERS], 'listRubrics tryEvaluation'],
  [
    ADMIN,
    `getBasesReading readBases chooseFindings createFromBases listBasesLegibility
     createConvocatoria updateConvocatoria deleteConvocatoria duplicateConvocatoria
     publishConvocatoria extendConvocatoria closeConvocatoria annulConvocatoria archiveConvocatoria
     previewAnonymisation anonymiseConvocatoria
     admitLateApplicant uploadCallFile removeCallFile
     createProjectType updateProjectType deleteProjectType
     createRubric updateRubric deleteRubric`,
  ],

  // Projects.
  [
    EVERY_ROLE,
    `listProjects exportProjects getProject getProjectHistory listProjectVersions getProjectVersion
     downloadProjectFile downloadReceipt downloadApplication`,
  ],
  [
    [...STAFF, 'presentador'],
    `listOpenConvocatorias listFormTemplates getProjectPeople
     createProject saveProject deleteProject submitProject withdrawProject uploadProjectFile
     discardProjectChanges dismissFormChanges getDraftHistory setTextsAside tryForm
     announcePresence checkAnonymity previewPastedRows
     addCoauthor removeCoauthor removeAwaitedCoauthor getDraftReview reviewDraft`,
  ],
  [
    STAFF,
    `admitProject admitProjects excludeProject excludeProjects readmitProject
     transferProject transferProjects showFileToReaders getProgress`,
  ],

  // Heads, endorsements and merits.
  [STAFF, 'listHeads exportHeads createHead importHeads updateHead deleteHead'],
  [
    EVERY_ROLE,
    `listMyCenters getMyCenterProject getEndorsementRequest answerEndorsement
     listProjectEndorsements downloadEndorsementDocument`,
  ],
  [[...STAFF, 'presentador'], 'remindEndorsement getSelfScore'],
  [
    STAFF,
    `listEndorsements exportEndorsements recordEndorsement attachEndorsementDocument
     dispenseEndorsement reopenEndorsement
     getProjectMerits validateMerits validateMeritsInBulk listMerits exportMerits`,
  ],

  // Subsanaciones.
  [EVERY_ROLE, 'listSubsanaciones countSubsanaciones getSubsanacion exportSubsanaciones'],
  [[...STAFF, 'presentador'], 'respondSubsanacion askExtension'],
  [[...STAFF, 'evaluador'], 'requestSubsanacion getNextRound noteForNextRound verifySubsanacion'],
  [STAFF, 'requestSubsanaciones cancelSubsanacion expireSubsanacion decideExtension'],

  // Evaluation and reports.
  [
    [...STAFF, ...READERS, 'visitante'],
    'listEvaluations getEvaluation downloadEvaluation exportEvaluations',
  ],
  [
    READERS,
    `listDeclarations declareConflicts confirmNoConflict abstain
     saveEvaluation sendEvaluation upholdEvaluation reviseEvaluation`,
  ],
  [
    STAFF,
    `listSeats listCandidates assignEvaluators removeSeat recuseEvaluator liftNamesake waiveReadings
     getAssignment proposeAssignment discardAssignment publishAssignment setLoadLimits
     reopenEvaluation annulEvaluation getProjectReadings checkIntegrity
     exportAssignments exportEvaluators exportIntegrity`,
  ],
  [[...STAFF, 'evaluador', 'visitante'], 'getReport exportChart'],

  // Lists, alegaciones and awards.
  [EVERY_ROLE, 'listLists getList downloadList exportList getProjectResult'],
  [
    [...STAFF, 'presentador'],
    `getAlegacionDraft saveAlegacion uploadAlegacionFile sendAlegacion waiveAlegacion
     acceptAward renounceAward`,
  ],
  [
    STAFF,
    `getRanking exportRanking transferCredit listStruckLines strikeLines
     getPublication previewList downloadListPreview downloadActaPreview publishList downloadActa
     listAlegaciones answerAlegacion exportAlegaciones
     listAwards exportAwards makeOffers closeReserve lapseAward rectifyAward askReformulation`,
  ],

  // The committee, official documents and formal notices.
  [
    EVERY_ROLE,
    `listMyCommittees getCommitteeTable exportCommitteeTable getCommitteeProject downloadCommitteeFile
     downloadSignedCopy listFormalNotices downloadNoticeProof`,
  ],
  [[...STAFF, 'presentador'], 'openFormalNotice'],
  [
    STAFF,
    `getProposedAward proposeAward removeProposedAward updateCommitteeMembers getMeeting updateMeeting
     getStationery updateStationery uploadCallLogo downloadCallLogo removeCallLogo
     updateTemplate previewTemplate uploadSignedCopy removeSignedCopy updateBulletin
     downloadListDocx downloadPreviewDocx downloadCertificateDocx downloadNoticeDocx exportFormalNotices`,
  ],

  // Justification, certificates and hours.
  [EVERY_ROLE, 'getJustification downloadFiling downloadCertificate'],
  [
    [...STAFF, 'presentador'],
    'getJustificationDraft saveJustification uploadJustificationFile sendJustification',
  ],
  [[...STAFF, 'corrector'], 'askCorrections verifyCorrections approveJustification'],
  [
    STAFF,
    `listReviewerCandidates assignReviewer extendJustification extendCallJustification
     declareFailure getHours downloadHours exportHours`,
  ],

  // The year of a funded project: its plan, changes, deliveries, money and certificates.
  [EVERY_ROLE, 'getExecution getDelivery getProjectCertificates downloadProjectCertificates'],
  [
    [...STAFF, 'presentador'],
    `askChange withdrawChange importExpenses
     getDeliveryDraft saveDelivery uploadDeliveryFile sendDelivery`,
  ],
  [[...STAFF, 'corrector'], 'askDeliveryCorrections approveDelivery'],
  [
    STAFF,
    `getExecutionPlan updateExecutionPlan updateTypePlan getCallExecution exportCallExecution
     grantChange refuseChange assignDeliveryReviewer extendDelivery waiveDelivery
     getLedger exportLedger exportTreasury exportLedgerEntries importPayments recordPayment reversePayment
     issueCertificates revokeCertificate downloadCallCertificates`,
  ],
];

export const WHO_MAY_CALL = TABLE.flatMap(([callers, operations]) =>
  operations.split(/\s+/).map((id) => ({ id, callers })),
);
