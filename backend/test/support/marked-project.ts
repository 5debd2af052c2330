import { User } from '#model/users/user.entity';
import { publishedConvocatoria, reviseForm } from './convocatorias.js';
import { endorsementsOf, EVERY_ENDORSEMENT, recordAnswers } from './endorsements.js';
import { assignedEvaluation, sentEvaluation } from './evaluations.js';
import { company, field, formPlus, member, partnerCenter, rows } from './forms.js';
import { bodyOf } from './http.js';
import { coauthorOf, transfer } from './people.js';
import type { TestPortal } from './portal.js';
import { emptyDraft, save, submit, upload } from './projects.js';
import { WITH_MERITS } from './rubrics.js';
import { budgetLine, content, PDF, reading, RUBRIC } from './samples.js';
import { requestSubsanacion } from './subsanaciones.js';
import type { Ids } from './walk.js';

const WORDS = [
  ...['owner', 'formerowner', 'coauthor', 'member', 'membermail', 'memberrole', 'company'],
  ...['lead', 'partner', 'membercenter', 'fieldcenter', 'cellcenter'],
  ...['field', 'fieldmail', 'cell', 'cellmail', 'corrected'],
  ...[
    'filename',
    'cellfilename',
    'lettername',
    'secretname',
    'secretbytes',
    'fieldbytes',
    'extraname',
  ],
  ...[
    'request',
    'extratitle',
    'verdict',
    'noted',
    'extension',
    'cancelled',
    'excluded',
    'readmitted',
  ],
  ...['companymail', 'leadmail', 'signer', 'signedname', 'dispensed', 'meritreason'],
];
const mark = (word: string) => `zq${word}qz`;
const [OWNER_ID, LEAD_ID, PARTNER_ID, REGISTRY_NUMBER] = [
  710_420_001, 720_420_001, 730_420_001, 740_420_001,
];
const [MEMBER_NIF, COMPANY_CIF, FIELD_NIF, PHONE] = [
  '12345678Z',
  'A58818501',
  'X1234567L',
  '922987654',
];

/** Each tells whose the project is. */
export const IDENTITY = [
  ...WORDS.map(mark),
  ...[OWNER_ID, LEAD_ID, PARTNER_ID, REGISTRY_NUMBER].map(String),
  ...[MEMBER_NIF, COMPANY_CIF, FIELD_NIF, PHONE],
];
export const CENTER_IDS = [LEAD_ID, PARTNER_ID];

/** Another evaluator's name, comment and total. No other figure is written like that total. */
export const OTHER_READING = [
  mark('colleague'),
  mark('opinion'),
  '"total":83.5',
  '"relevancia":27.5',
];

const FORM = {
  ...formPlus(
    field('contacto', 'short_text', { identifying: true }),
    field('dni', 'file', { identifying: true }),
    field('sede', 'center'),
    field('correo', 'email'),
    field('telefono', 'phone'),
    field('nif', 'tax_id'),
    field('tareas', 'table', {
      columns: [
        field('tarea', 'short_text'),
        field('quien', 'short_text', { identifying: true }),
        field('donde', 'center'),
        field('buzon', 'email'),
        field('prueba', 'file'),
      ],
    }),
  ),
  attachments: [
    { id: 'acta', title: 'Acta', required: true, identifying: true },
    { id: 'carta', title: 'Carta', required: false, perPartner: true },
  ],
  endorsements: EVERY_ENDORSEMENT,
};

async function markedPerson(
  portal: TestPortal,
  word: string,
  role: 'presentador' | 'evaluador' = 'presentador',
) {
  const person = await portal.signedIn(role);
  person.email = `${mark(word)}@example.org`;
  await portal.database.manager.update(User, person.id, {
    lastName: mark(word),
    email: person.email,
  });
  return person;
}

async function markedCenter({ database }: TestPortal, word: string, id: number): Promise<number> {
  await database.query(
    'INSERT INTO educational_center (id, code, name, email) OVERRIDING SYSTEM VALUE VALUES ($1, $2, $3, $4)',
    [id, String(id).slice(0, 8), `IES ${mark(word)}`, `${mark(`${word}mail`)}@example.org`],
  );
  return id;
}

async function markedSubmission(portal: TestPortal) {
  const convocatoria = await publishedConvocatoria(portal, {
    blindReview: true,
    subsanacionExtendable: true,
  });
  await reviseForm(portal, convocatoria, FORM);
  const rubric = {
    ...RUBRIC,
    name: 'Con méritos',
    merits: WITH_MERITS.merits,
    convocatoriaId: convocatoria.id,
    projectTypeIds: [convocatoria.typeId],
  };
  await bodyOf(portal.administrador.post('/api/rubrics').send(rubric));
  const draft = await emptyDraft(portal, {
    convocatoria,
    owner: await markedPerson(portal, 'formerowner'),
  });
  const files: number[] = [];
  const file = async (name: string, inside?: string) => {
    const bytes = Buffer.concat([PDF, Buffer.from(`% ${inside ? mark(inside) : files.length}\n`)]);
    files.push((await bodyOf(upload(draft, `${mark(name)}.pdf`, bytes))).id);
    return files.at(-1)!;
  };
  const answers = {
    ...content().answers,
    ...{ memoria: await file('filename'), dni: await file('secretname', 'fieldbytes') },
    ...{
      contacto: mark('field'),
      correo: `${mark('fieldmail')}@example.org`,
      telefono: PHONE,
      nif: FIELD_NIF,
    },
    sede: await markedCenter(portal, 'fieldcenter', 750_420_001),
    tareas: rows({
      ...{
        tarea: 'Montar el huerto',
        quien: mark('cell'),
        buzon: `${mark('cellmail')}@example.org`,
      },
      donde: await markedCenter(portal, 'cellcenter', 760_420_001),
      prueba: await file('cellfilename'),
    }),
  };
  const teammate = member(`${mark('membermail')}@example.org`, {
    ...{ id: 'docente', name: mark('member'), role: mark('memberrole'), taxId: MEMBER_NIF },
    centerId: await markedCenter(portal, 'membercenter', 770_420_001),
  });
  await bodyOf(
    save(
      draft,
      content({
        answers,
        centerId: await markedCenter(portal, 'lead', LEAD_ID),
        team: [teammate],
        partners: [
          partnerCenter(await markedCenter(portal, 'partner', PARTNER_ID), 'socio'),
          company(mark('company'), {
            taxId: COMPANY_CIF,
            email: `${mark('companymail')}@example.org`,
          }),
        ],
        budget: [budgetLine(500_000, 'material', { partnerId: 'socio' })],
        documents: {
          acta: { main: await file('secretname', 'secretbytes') },
          carta: { socio: await file('lettername') },
        },
      }),
    ),
  );
  await coauthorOf(portal, draft, await markedPerson(portal, 'coauthor'));
  await bodyOf(submit(draft));

  const { tableName } = portal.database.getMetadata(User);
  await portal.database.query(`SELECT setval(pg_get_serial_sequence($1, 'id'), $2, false)`, [
    `"${tableName}"`,
    OWNER_ID,
  ]);
  const owner = await markedPerson(portal, 'owner');
  await bodyOf(transfer(portal.coordinador, draft, owner));
  await portal.database.query('UPDATE project SET registry_number = $1 WHERE id = $2', [
    REGISTRY_NUMBER,
    draft.id,
  ]);
  return { project: { ...draft, owner }, files, answers };
}

/** A project of a blind call, with a marker wherever it could be told whose it is, and a long history. */
export async function markedProject(portal: TestPortal) {
  const { project, files, answers } = await markedSubmission(portal);
  const { owner, url } = project;
  const staff = (path: string, body?: object) => bodyOf(portal.coordinador.post(path).send(body));
  const endorsementIds = (await endorsementsOf(project)).map(({ id }) => id);
  const [lead, partner] = endorsementIds.map((id) => `/api/endorsements/${id}`);
  await staff(`${partner}/dispense`, { reason: mark('dispensed') });
  await recordAnswers(portal, project, { granted: true, signedBy: mark('signer') });
  await bodyOf(
    portal.coordinador.post(`${lead}/document`).attach('file', PDF, `${mark('signedname')}.pdf`),
  );
  const [reason] = await bodyOf(portal.coordinador.get('/api/reasons?kind=exclusion'));
  await staff(`${url}/exclude`, { reasonIds: [reason.id], comment: mark('excluded') });
  await staff(`${url}/readmit`, { reason: mark('readmitted') });
  await staff(`${url}/merits/validate`, {
    corrections: [{ meritId: 'socios', points: 0, reason: mark('meritreason') }],
  });
  const own = await sentEvaluation(portal, project, '20/20/15/15');

  const first = await staff('/api/subsanation-requests', {
    projectId: project.id,
    items: [
      { target: 'field:contacto', message: mark('request') },
      { target: 'document', title: `Certificado de ${mark('extratitle')}`, message: 'Falta.' },
    ],
  });
  const extra = await bodyOf(upload(project, `${mark('extraname')}.pdf`));
  const { submitted } = await bodyOf(owner.get(url));
  const documents = {
    ...submitted.content.documents,
    [first.items[1].target.split(':')[1]]: { main: extra.id },
  };
  await bodyOf(save(project, { answers: { ...answers, contacto: mark('corrected') }, documents }));
  const decide = async ({ id, items }) => {
    await bodyOf(owner.post(`/api/subsanation-requests/${id}/respond`));
    await staff(`/api/subsanation-requests/${id}/verify`, {
      items: items.map((item) => ({ itemId: item.id, accepted: true, comment: mark('verdict') })),
    });
  };
  await decide(first);

  // The evaluator's own requests, on which others write.
  const second = await bodyOf(requestSubsanacion(own.evaluator, project));
  await bodyOf(save(project, { title: 'Huerto solar escolar' }));
  await decide(second);
  const third = await bodyOf(requestSubsanacion(own.evaluator, project));
  const thirdUrl = `/api/subsanation-requests/${third.id}`;
  await bodyOf(
    owner.post(`${thirdUrl}/extension`).send({ workingDays: 2, reason: mark('extension') }),
  );
  await staff(`/api/proyectos/${project.id}/next-round`, {
    items: [{ target: 'team', message: mark('noted') }],
  });
  await staff(`${thirdUrl}/cancel`, { reason: mark('cancelled') });

  const other = await assignedEvaluation(
    portal,
    project,
    await markedPerson(portal, 'colleague', 'evaluador'),
  );
  const ids: Ids = {
    proyectos: [project.id],
    convocatorias: [project.convocatoria.id],
    calls: [project.convocatoria.id],
    evaluations: [own.id, other.id],
    'subsanation-requests': [first.id, second.id, third.id],
    files: [...files, extra.id],
    versions: [1, 2, 3],
    endorsements: endorsementIds,
    'my-centers': CENTER_IDS,
    users: [owner.id, other.evaluator.id],
  };
  const sendOther = async () => {
    const { version } = await bodyOf(other.evaluator.get(other.url));
    const changes = {
      version,
      scores: reading('27.5/23/16/17'),
      comments: { diseno: mark('opinion') },
    };
    await bodyOf(other.evaluator.patch(other.url).send(changes));
    await bodyOf(other.evaluator.post(`${other.url}/send`));
  };
  return { project, own, ids, sendOther };
}
