// Text as it comes from Word, a phone or a mail program, and as the first release stored it.
import { describe, expect, it } from '@jest/globals';
import { invite, newcomer, postPublic, saveProfile, tokenOf } from './support/accounts.js';
import { convocatoriaWithForm } from './support/convocatorias.js';
import { csvOf, sheetOf } from './support/downloads.js';
import { company, field, formPlus, member, rows } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit, submittedProject, upload } from './support/projects.js';
import { budgetLine } from './support/samples.js';
import { pendingSubsanacion, verify } from './support/subsanaciones.js';

const portal = usePortal();

const FROM_WORD = '\uf0b7\tIdea \uf0e0 prototipo\vaula 👩🏽‍🔧';
const CLEAN = '• Idea → prototipo\naula 👩🏽‍🔧';
const FORM = formPlus(
  ...(['phone', 'tax_id', 'url'] as const).map((type) => field(type, type, { required: false })),
  field('fases', 'table', { required: false, columns: [field('fase', 'long_text')] }),
);

describe('on its way in', () => {
  it('cleans every part of an application, and takes its telephones and NIFs', async () => {
    const project = await completeDraft(portal, {
      convocatoria: await convocatoriaWithForm(portal, FORM),
    });
    await bodyOf(
      save(project, {
        title: 'Meca\u00adtrónica ',
        answers: {
          resumen: FROM_WORD,
          fases: rows({ fase: FROM_WORD }),
          phone: '\u202d600\u201112 34 56\u202c',
          tax_id: '12345678–Z\u200b',
        },
        team: [member('iria@centro.es\u200e', { centerId: portal.centerId, taxId: '1234567L' })],
        partners: [company('\u202aTalleres\u00a0Sur\u202c', { taxId: 'ESB12345674' })],
        budget: [budgetLine(100, 'material', { concept: 'Pla\u200bcas' })],
      }),
    );
    const stored = (table: string) =>
      portal.database.query(`SELECT * FROM ${table} WHERE project_id = $1`, [project.id]);
    expect(await stored('working_copy')).toMatchObject([
      {
        title: 'Mecatrónica ',
        answers: { resumen: CLEAN, fases: rows({ fase: CLEAN }) },
        budget: [{ concept: 'Placas' }],
      },
    ]);
    await bodyOf(submit(project));
    expect(await stored('project_version')).toMatchObject([
      {
        team: [{ email: 'iria@centro.es', taxId: '01234567L' }],
        partners: [{ name: 'Talleres Sur', taxId: 'B12345674' }],
      },
    ]);
    const file = await bodyOf(upload(project, '\u202ememoria\u00a0fi\u200bnal.pdf'));
    expect(file.name).toBe('memoria final.pdf');
  });

  it('takes a pasted address for the same person, and a password just as it is', async () => {
    const account = newcomer({ password: 'una frase\u200b larga y propia' });
    const pasted = `\u202a${account.email}\u202c`;
    const invitation = await bodyOf(invite(portal.administrador, { ...account, email: pasted }));
    await bodyOf(postPublic(portal, 'invitation', { ...account, token: tokenOf(invitation.url) }));
    const person = await portal.signIn(account.username, account.password);
    await expectRefusal(invite(portal.administrador, account), 409, 'email_taken');

    const signIn = (password: string) =>
      postPublic(portal, 'login', { username: pasted, password });
    await bodyOf(signIn(account.password));
    await expectRefusal(signIn('una frase larga y propia'), 401, 'invalid_credentials');

    const profile = { email: `${account.email}\u200b`, phone: '\u202d600\u201112\u201134\u201156' };
    await bodyOf(saveProfile(person, profile));
    await expectRefusal(
      saveProfile(person, { ...profile, firstName: '\u200b' }),
      400,
      'invalid_input',
    );
    expect(
      await portal.database.query('SELECT email, phone FROM app_user WHERE id = $1', [person.id]),
    ).toEqual([{ email: account.email, phone: '600-12-34-56' }]);
  });
});

it('shows and exports cleanly what was submitted unclean, and lets it be corrected unchanged', async () => {
  const project = await submittedProject(portal, {
    convocatoria: await convocatoriaWithForm(portal, FORM),
  });
  const title = 'Taller \uf0e0 aula';
  // The release took an address for a URL, and one person twice.
  const answers = { resumen: FROM_WORD, url: 'ana@centro.es' };
  const team = ['iria@centro.es', 'iria\u200b@centro.es'].map((email, index) =>
    member(email, { id: `m${index}`, centerId: portal.centerId }),
  );
  await portal.database.transaction(async (tx) => {
    await tx.query('SET LOCAL session_replication_role = replica');
    await tx.query('UPDATE project SET title = $2 WHERE id = $1', [project.id, title]);
    for (const table of ['project_version', 'working_copy'])
      await tx.query(
        `UPDATE ${table} SET title = $2, answers = answers || $3, team = $4 WHERE project_id = $1`,
        [project.id, title, answers, JSON.stringify(team)],
      );
  });
  const first = () =>
    portal.database.query('SELECT * FROM project_version WHERE project_id = $1 AND number = 1', [
      project.id,
    ]);
  const before = await first();

  const { content } = await bodyOf(portal.coordinador.get(`${project.url}/versions/1`));
  expect(content).toMatchObject({ title: 'Taller → aula', answers: { resumen: CLEAN } });
  const exported = (format: string) =>
    portal.coordinador
      .get('/api/proyectos/export')
      .query({ convocatoriaId: project.convocatoria.id, format });
  expect((await csvOf(exported('csv'))).flat()).toContain('Taller → aula');
  expect(await sheetOf(exported('xlsx'))).toContain('Taller → aula');
  expect((await bodyOf(project.owner.get(project.url))).workingCopy.hasUnsentChanges).toBe(false);

  const request = await pendingSubsanacion(portal, project, ['field:alumnado']);
  await expectRefusal(save(project, { title: 'Taller → casa' }), 409, 'locked');
  const resaved = { title: content.title, team: content.team };
  const saved = await bodyOf(
    save(project, { ...resaved, answers: { ...content.answers, alumnado: 99 } }),
  );
  expect(saved.problems).toEqual([]);
  await bodyOf(project.owner.post(`${request.url}/respond`));
  await bodyOf(verify(portal.coordinador, request));
  const [latest] = await bodyOf(portal.coordinador.get(`${project.url}/versions`));
  expect(latest).toMatchObject({ number: 2, changed: ['Alumnado'] });
  expect(await first()).toEqual(before);
});
