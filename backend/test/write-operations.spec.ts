// No write may act on something other than what its user saw. It names what was seen, or sends
// only what changed, or is listed here with the reason why a stale screen cannot mislead it.
import { expect, it } from '@jest/globals';
import { type Operation, OPERATIONS, SCHEMAS } from './support/operations.js';

const NAMES_FOR_SEEN = ['seen', 'version', 'submittedVersion', 'digest'];

const names = (text: string) => text.trim().split(/\s+/);

/** Every field is optional, and one that is left out keeps its stored value. */
const SENDS_ONLY_CHANGES = names('updateUserSettings updateAiSettings changeNoticePreferences');

const NEEDS_NO_GUARD: Record<string, string[]> = {
  'It changes no record, or only starts a check': names(`
    announcePresence previewPastedRows
    previewDeadline tryForm tryEvaluation verifyCode testStorage sendTestMail testOwnKey
    testNetworkKey startFileVerification runDeadlineJob openEndorsementLink previewTemplate
    previewCircular rescanFile testWebhook`),

  'It adds something, and replaces nothing': names(`
    createCalendar createHoliday createCenter createFamily createReason createCode inviteUser
    readBases createConvocatoria duplicateConvocatoria createProjectType createRubric createProject
    createApiToken createAssistantProfile uploadCallFile uploadProjectFile uploadAlegacionFile
    uploadJustificationFile uploadDeliveryFile importExpenses addCoauthor setTextsAside noteForNextRound startCallRecord askGara
    reviewDraft advanceClock createHead remindEndorsement uploadCallLogo
    uploadMessageFile sendCircular askQuestion addPublishedQuestion addCardPicture addCardMaterial
    writeToCardOwner postPartnerSearch answerPartnerSearch createWebhook startBackup`),

  'The file that it carries is all that it writes': names(`
    importCenters importFamilies importHolidays importReasons importUsers importHeads importPayments setLogo`),

  'It rests on a password, a code or a link that is checked when it arrives': names(`
    login logout install acceptInvitation register verifyEmail resendVerification
    requestPasswordReset resetPassword changePassword beginTotp confirmTotp disableTotp
    loginWithSso linkSso confirmWithSso confirmWithPassword createPassword`),

  'Its address or body names one thing that cannot change, and the whole of its effect': names(`
    readNotice readMail revokeCode endSession revokeApiToken removeCallFile discardCallRecord
    removeCoauthor removeAwaitedCoauthor disownTeam showFileToReaders recuseEvaluator liftNamesake
    answerAlegacion verifySubsanacion verifyCorrections openFormalNotice removeCallLogo
    refuseChange withdrawChange reversePayment revokeCertificate removeCardFile closePartnerSearch
    endOwnSession revokeHeldToken`),

  'It can be done once, from one state, and any change since then leaves that state': names(`
    cancelSubsanacion expireSubsanacion askExtension decideExtension confirmNoConflict abstain
    reviseEvaluation removeSeat declareConflicts requeueMail attachEndorsementDocument answerQuestion`),

  'It names a day, and is refused unless that day is later than the one stored': names(`
    extendJustification extendCallJustification extendDelivery`),

  'It is meant for whatever is there when it arrives': names(`
    readAllNotices clearChat retryMail settleHeldMail withdrawCard sendCardBack resendWebhookDeliveries
    endOtherSessions unlinkSso`),
};

const writes = OPERATIONS.filter(({ method }) => method !== 'get');
const bodyOf = ({ bodySchema }: Operation) => SCHEMAS[(bodySchema as any)?.$ref.split('/').pop()];

function namesWhatWasSeen(operation: Operation): boolean {
  const fields = Object.keys(bodyOf(operation)?.properties ?? {});
  return (
    operation.queryParameters.includes('seen') ||
    fields.some((name) => NAMES_FOR_SEEN.includes(name))
  );
}

it('guards every write against a stale screen, or says why it needs no guard', () => {
  const unguarded = writes.filter((operation) => !namesWhatWasSeen(operation)).map(({ id }) => id);
  const explained = [...SENDS_ONLY_CHANGES, ...Object.values(NEEDS_NO_GUARD).flat()];
  expect(unguarded.sort()).toEqual(explained.sort());
});

it.each(SENDS_ONLY_CHANGES)('%s requires none of its fields', (id) => {
  expect(bodyOf(writes.find((operation) => operation.id === id)!).required ?? []).toEqual([]);
});
