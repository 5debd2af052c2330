// With a request open on the title alone, an author tries every route that writes to a project.
import { beforeAll, describe, expect, it } from '@jest/globals';
import { convocatoriaWithForm, closeConvocatoria } from './support/convocatorias.js';
import { company, member } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { type Operation, OPERATIONS } from './support/operations.js';
import { usePortal } from './support/portal.js';
import { type CompleteProject, save, submittedProject, upload } from './support/projects.js';
import { newReason } from './support/reasons.js';
import { budgetLine } from './support/samples.js';
import { pendingSubsanacion, type TestSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const WRITES = OPERATIONS.filter(
  ({ method, path }) =>
    method !== 'get' &&
    (/^\/api\/(proyectos|subsanation-requests|user\/teams)/.test(path) ||
      path.includes('{projectId}')),
);

/** What each answers. Those that succeed must leave the content alone all the same. */
const EXPECTED: Record<string, number> = {
  saveProject: 409,
  uploadProjectFile: 409,
  submitProject: 409,
  deleteProject: 409,
  discardProjectChanges: 200,
  dismissFormChanges: 204,
  setTextsAside: 204,
  announcePresence: 200,
  showFileToReaders: 403,
  reviewDraft: 400,
  addCoauthor: 201,
  removeCoauthor: 404,
  removeAwaitedCoauthor: 404,
  disownTeam: 404,
  askExtension: 409,
  openFormalNotice: 404,
  transferProject: 403,
  validateMerits: 403,
  admitProject: 403,
  excludeProject: 403,
  readmitProject: 409,
  requestSubsanacion: 403,
  noteForNextRound: 403,
  verifySubsanacion: 409,
  cancelSubsanacion: 403,
  expireSubsanacion: 403,
  decideExtension: 409,
  // What follows the ranking is not open to it yet.
  strikeLines: 403,
  proposeAward: 403,
  removeProposedAward: 403,
  saveAlegacion: 409,
  uploadAlegacionFile: 409,
  sendAlegacion: 409,
  waiveAlegacion: 409,
  acceptAward: 409,
  renounceAward: 409,
  lapseAward: 409,
  askReformulation: 409,
  rectifyAward: 409,
  saveJustification: 404,
  uploadJustificationFile: 404,
  sendJustification: 404,
  assignReviewer: 403,
  extendJustification: 403,
  askCorrections: 409,
  verifyCorrections: 409,
  approveJustification: 409,
  declareFailure: 409,
  askChange: 409,
  grantChange: 404,
  refuseChange: 404,
  withdrawChange: 404,
  importExpenses: 404,
  recordPayment: 403,
  reversePayment: 403,
  issueCertificates: 403,
  saveCard: 404,
  addCardPicture: 404,
  addCardMaterial: 404,
  removeCardFile: 404,
  sendCard: 404,
  withdrawCard: 404,
  approveCard: 404,
  sendCardBack: 404,
  // Its thread is open to it, and is no part of its content.
  sendMessage: 200,
  settleThread: 200,
  uploadMessageFile: 400,
  // These list it as refused.
  admitProjects: 200,
  excludeProjects: 200,
  transferProjects: 200,
  requestSubsanaciones: 200,
};
/** The first makes another project, and the others end the request. */
const APART = ['createProject', 'respondSubsanacion', 'withdrawProject'];

it('knows every route that writes to a project', () => {
  expect(WRITES.map(({ id }) => id).sort()).toEqual([...Object.keys(EXPECTED), ...APART].sort());
});

describe.each(['is open', 'has closed'])('when the call %s', (state) => {
  let project: CompleteProject;
  let request: TestSubsanacion;
  let owner: Person;
  let changes: Record<string, object>;
  let original: any;
  const inForce = async () => (await bodyOf(portal.coordinador.get(project.url))).submitted.content;

  beforeAll(async () => {
    await portal.travelTo('2026-03-02T10:00Z');
    // With staff roles too, so that no route is refused merely for the role.
    owner = await portal.signedIn(['presentador', 'administrador']);
    const attachments = [{ id: 'carta', title: 'Carta', required: false }];
    const convocatoria = await convocatoriaWithForm(portal, { attachments });
    project = await submittedProject(portal, { convocatoria, owner });
    if (state === 'has closed') await closeConvocatoria(portal, convocatoria);
    request = await pendingSubsanacion(portal, project, ['title']);
    original = await inForce();
    changes = {
      center: { centerId: null },
      families: { familyIds: [2] },
      'field:resumen': { answers: { resumen: 'Otro' } },
      'field:memoria': { answers: { memoria: null } },
      team: { team: [member('iria@example.org')] },
      partners: { partners: [company('Acme')] },
      'budget:material': { budget: [budgetLine(600_000)] },
      'attachment:carta': { documents: { carta: { main: project.fileId } } },
    };
  });

  async function attempt({ id, method, path }: Operation) {
    if (id === 'uploadProjectFile') return upload(project);
    const other = await portal.signedIn('presentador');
    const subject = /^\/api\/subsanation-requests\/\{id\}/.test(path) ? request.id : project.id;
    const url = path
      .replace('{userId}', String(other.id))
      .replace('{fileId}', String(project.fileId))
      .replace(/\{(notice|change|entry)Id\}/, '999999')
      .replace(/\{\w+\}/, String(subject));
    const items = id.startsWith('verify')
      ? [{ itemId: request.itemIds[0], accepted: true }]
      : [{ target: 'team', message: 'Ábrelo.' }];
    // Whatever any route needs, and with it every change that was not requested.
    return owner[method](url).send({
      ...{ projectId: project.id, projectIds: [project.id], ownerId: other.id, email: other.email },
      ...{ items, reason: 'Un motivo', workingDays: 1, granted: true, shown: true },
      ...{
        lines: [],
        amount: 100,
        outcome: 'concedido',
        reviewerId: other.id,
        dueOn: '2026-12-01',
      },
      ...{ text: 'Hola.', summary: 'Un resumen.', results: '', licence: 'cc-by', consents: true },
      ...{ people: [], kind: id === 'askChange' ? 'plazo' : 'pago', day: '2026-03-02' },
      reasonIds: [(await newReason(portal, 'exclusion')).id],
      version: (await bodyOf(owner.get(project.url))).version,
      ...Object.assign({}, ...Object.values(changes)),
      ...(id === 'recordPayment' && { centerId: original.center.id }),
    });
  }

  it('a save of any other part is refused whole, and names that part', async () => {
    for (const [target, change] of Object.entries(changes)) {
      const refusal = save(project, { title: 'Corregido', ...change });
      expect(Object.keys((await expectRefusal(refusal, 409, 'locked')).fields)).toEqual([target]);
    }
    expect((await bodyOf(owner.get(project.url))).workingCopy.content).toEqual(original);
  });

  it('no route changes anything else, or unlocks it', async () => {
    const stored = () =>
      portal.database.query(
        `SELECT to_jsonb(copy) - 'version' - 'last_save_digest' AS copy, status, owner_id,
                version_in_force_id, (SELECT count(*) FROM subsanacion_item) AS items,
                (SELECT count(*) FROM attachment) AS files
           FROM working_copy copy JOIN project ON project.id = project_id WHERE project_id = $1`,
        [project.id],
      );
    const before = await stored();
    for (const operation of WRITES.filter(({ id }) => !APART.includes(id))) {
      const { id } = operation;
      const { status } = await attempt(operation);
      expect([id, status, await stored()]).toEqual([id, EXPECTED[id], before]);
    }
  });

  it('the requested field can still be corrected, and the answer carries nothing else', async () => {
    await bodyOf(save(project, { title: 'Corregido' }));
    await bodyOf(attempt(WRITES.find(({ id }) => id === 'respondSubsanacion')!));
    for (const change of [{ title: 'Otra vez' }, ...Object.values(changes)]) {
      await expectRefusal(save(project, change), 409, 'locked');
    }
    await expectRefusal(upload(project), 409, 'locked');
    await expectRefusal(owner.post(`${project.url}/discard-changes`), 409, 'locked');
    await bodyOf(verify(portal.coordinador, request));
    const retitled = JSON.stringify(original).replaceAll('Huerto solar', 'Corregido');
    expect(await inForce()).toEqual(JSON.parse(retitled));
  });
});
