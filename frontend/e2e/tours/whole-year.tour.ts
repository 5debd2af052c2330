// One call's whole year on an empty portal, with every step turned on. Nothing is set up through
// the API: each person goes by their tasks, their mail and the buttons on the page.
import { createAdministrador } from '../steps/set-up';
import { portalForFile, test } from '../support/journey';
import { mailboxForFile } from '../support/mailbox';
import { admitAll, correctApplication, gatherEndorsements } from './year/admission';
import { applyAlone, applyTogether } from './year/applications';
import { askAboutCall, publishCall } from './year/call';
import type { Year } from './year/cast';
import { certify, justify, publishCard, readResults, settle } from './year/closing';
import { evaluate, holdCommittee, validateMerits } from './year/evaluation';
import { changeOfMind, deliverInterim, payAdvances, replaceTeacher } from './year/execution';
import { invitePeople, loadCenters, nameHead } from './year/people';
import { acceptAwards, allege, publishProvisional, resolve } from './year/resolution';

const mailbox = mailboxForFile();
const portal = portalForFile([], () => ({ SMTP_URL: mailbox.url() }));

const STAGES = [
  ...[nameHead, publishCall, askAboutCall, applyTogether, applyAlone],
  ...[gatherEndorsements, correctApplication, admitAll, validateMerits, evaluate, holdCommittee],
  ...[publishProvisional, allege, resolve, acceptAwards],
  ...[payAdvances, replaceTeacher, changeOfMind, deliverInterim],
  ...[justify, settle, certify, publishCard, readResults],
];

test('from an empty portal to certificates and a card in the bank', async ({ visit }) => {
  test.setTimeout(1_800_000);
  const admin = await visit(/\S+\/instalar\S+/.exec(portal.output)![0]);
  await createAdministrador(admin);
  await loadCenters(admin);
  const people = await invitePeople(admin, mailbox, visit);
  const year: Year = { ...people, admin, mailbox, stranger: await visit(portal.url) };
  for (const stage of STAGES) await test.step(stage.name, () => stage(year));
});
