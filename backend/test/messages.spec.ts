import { describe, expect, it } from '@jest/globals';
import { MessageFiles } from '#conversations/thread/message-files.service';
import { publishedConvocatoria, type TestConvocatoria } from './support/convocatorias.js';
import { runJobAt, tasksOf } from './support/deadlines.js';
import { bytesOf, csvOf } from './support/downloads.js';
import { assignedEvaluation } from './support/evaluations.js';
import { linksFor } from './support/gara.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { askOn, say } from './support/network.js';
import { noticesOf } from './support/notices.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  emptyDraft,
  submittedProject,
  type TestProject,
} from './support/projects.js';
import { PDF } from './support/samples.js';

const portal = usePortal();

const threadOf = (by: Person, { url }: TestProject) => bodyOf(by.get(`${url}/messages`));
const textsIn = ({ items }) => items.map(({ text }) => text);
const attach = (by: Person, { url }: TestProject) =>
  bodyOf(by.post(`${url}/messages/files`).attach('file', PDF, 'plano.pdf'));

async function owing(project: TestProject) {
  return {
    staff: (await tasksOf(portal.coordinador, 'answer_authors', project.id)).length,
    authors: (await tasksOf(project.owner, 'answer_staff', project.id)).length,
  };
}

describe('a project’s thread', () => {
  it('is a task for the staff from the first message to the answer, of which they hear once', async () => {
    const project = await emptyDraft(portal);
    const coordinador = await portal.signedIn('coordinador');
    await bodyOf(say(project.owner, project, '¿Vale un torno?'));
    const thread = await bodyOf(say(project.owner, project, '¿Y una fresadora?'));
    expect(thread).toMatchObject({ total: 2, side: 'authors', awaits: 'staff' });
    expect(await owing(project)).toEqual({ staff: 1, authors: 0 });
    expect(await noticesOf(coordinador, 'Mensaje por responder')).toHaveLength(1);

    await bodyOf(say(coordinador, project, 'Comprobar las bases.', { internal: true }));
    expect(await owing(project)).toEqual({ staff: 1, authors: 0 });
    await bodyOf(say(coordinador, project, 'Valen los dos.'));
    expect(await owing(project)).toEqual({ staff: 0, authors: 0 });
    expect(await noticesOf(project.owner, 'Mensaje de la coordinación')).toMatchObject([
      { body: expect.stringMatching(/^Valen los dos\.\n\nUn mensaje no es un acto formal/) },
    ]);
    expect((await threadOf(project.owner, project)).total).toBe(3);
    expect((await threadOf(coordinador, project)).total).toBe(4);
  });

  it('is a task for the authors when the staff write first, until they answer or say that they need not', async () => {
    const project = await submittedProject(portal);
    await bodyOf(say(portal.coordinador, project, '¿Venís a la jornada?'));
    expect(await owing(project)).toEqual({ staff: 0, authors: 1 });
    await bodyOf(portal.coordinador.post(`${project.url}/messages/settle`));
    expect(await owing(project)).toEqual({ staff: 0, authors: 1 });
    await bodyOf(project.owner.post(`${project.url}/messages/settle`));
    expect(await owing(project)).toEqual({ staff: 0, authors: 0 });
  });

  it('goes on waiting when a message has come that whoever answers had not seen', async () => {
    const project = await submittedProject(portal);
    await bodyOf(say(project.owner, project, 'Una duda.'));
    const { stamp: seen } = await threadOf(portal.coordinador, project);
    await bodyOf(say(project.owner, project, 'Otra más.'));
    await expectRefusal(
      portal.coordinador.post(`${project.url}/messages/settle`).query({ seen }),
      409,
      'stale_version',
    );
    const thread = await bodyOf(say(portal.coordinador, project, 'Sí.').query({ seen }));
    expect([textsIn(thread), thread.awaits]).toEqual([['Una duda.', 'Otra más.', 'Sí.'], 'staff']);
  });

  it('asks nothing of the authors when two of the staff answer at once', async () => {
    const project = await submittedProject(portal);
    await bodyOf(say(project.owner, project, 'Una duda.'));
    await Promise.all(
      [portal.coordinador, portal.administrador].map((by) => bodyOf(say(by, project, 'Sí.'))),
    );
    expect(await owing(project)).toEqual({ staff: 0, authors: 0 });
  });

  it('is never announced to a coordinador who evaluates the project, nor quoted under blind review', async () => {
    const project = await admittedProject(portal, {
      convocatoria: await publishedConvocatoria(portal, { blindReview: true }),
    });
    const [reader, other] = [
      await portal.signedIn(['coordinador', 'evaluador']),
      await portal.signedIn('coordinador'),
    ];
    await assignedEvaluation(portal, project, reader);
    await bodyOf(say(project.owner, project, 'Soy Ana, del IES Uno.'));
    expect(await noticesOf(reader, 'Mensaje')).toEqual([]);
    expect(await noticesOf(other, 'Mensaje')).toMatchObject([
      { body: expect.not.stringContaining('Ana') },
    ]);
  });

  it('keeps a message that is sent twice once, with its file', async () => {
    const project = await submittedProject(portal);
    const fileIds = [(await attach(project.owner, project)).id];
    await Promise.all(
      [1, 2].map(() => bodyOf(say(project.owner, project, 'El plano.', { fileIds }))),
    );
    expect((await threadOf(portal.coordinador, project)).items).toMatchObject([
      { files: [{ name: 'plano.pdf' }] },
    ]);
    expect(
      await bytesOf(portal.coordinador.get(`${project.url}/messages/files/${fileIds[0]}`)),
    ).toEqual(PDF);
  });

  it('keeps a file to its uploader until it is sent, and takes no other file', async () => {
    const project = await submittedProject(portal);
    const { id } = await attach(project.owner, project);
    await expectRefusal(
      portal.coordinador.get(`${project.url}/messages/files/${id}`),
      404,
      'not_found',
    );
    await expectRefusal(
      say(portal.coordinador, project, 'Mío.', { fileIds: [id] }),
      400,
      'invalid_input',
    );
    await expectRefusal(
      say(project.owner, project, 'La memoria.', { fileIds: [project.fileId] }),
      400,
      'invalid_input',
    );
    expect((await threadOf(project.owner, project)).total).toBe(0);
  });

  it('refuses a note from an author, an empty message and a stranger', async () => {
    const owner = await portal.signedIn(['presentador', 'coordinador']);
    const project = await submittedProject(portal, { owner });
    await expectRefusal(say(owner, project, 'Nota.', { internal: true }), 403, 'forbidden');
    await expectRefusal(say(owner, project, '  '), 400, 'invalid_input');
    await expectRefusal(
      say(await portal.signedIn('presentador'), project, 'Hola.'),
      404,
      'not_found',
    );
    await bodyOf(say(owner, project, 'Una duda.'));
    expect(await tasksOf(owner, 'answer_authors', project.id)).toEqual([]);
  });

  it('goes with its draft, and its files with the next sweep', async () => {
    const project = await emptyDraft(portal);
    const { id } = await attach(project.owner, project);
    await bodyOf(say(project.owner, project, 'El plano.', { fileIds: [id] }));
    const kept = await submittedProject(portal);
    const unsent = await attach(kept.owner, kept);
    await bodyOf(project.owner.delete(project.url));
    expect((await owing(project)).staff).toBe(0);

    const left = async () => {
      await portal.app.get(MessageFiles).sweep();
      return (
        await portal.database.query('SELECT id FROM stored_file WHERE id = ANY($1)', [
          [id, unsent.id],
        ])
      ).map((row) => row.id);
    };
    expect(await left()).toEqual([unsent.id]);
    await portal.travelTo('2026-03-10T10:00:00Z');
    expect(await left()).toEqual([]);
  });
});

describe('questions on a call', () => {
  const questionsOf = (by: Person, { url }: TestConvocatoria) => bodyOf(by.get(`${url}/questions`));

  it('are a task until answered, once, and the answer goes only to whoever asked', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    const [asker, other] = [
      await portal.signedIn('presentador'),
      await portal.signedIn('presentador'),
    ];
    const url = await askOn(convocatoria, asker, '¿Vale un torno?');
    expect(await askOn(convocatoria, asker, '¿Vale un torno?')).toBe(url);
    expect(await tasksOf(portal.coordinador, 'answer_questions', convocatoria.id)).toMatchObject([
      { detail: '1 pregunta sin responder.' },
    ]);

    const replies = await Promise.all(
      [portal.coordinador, portal.administrador].map((by) =>
        by.post(`${url}/answer`).send({ answer: 'Vale.' }),
      ),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await tasksOf(portal.coordinador, 'answer_questions', convocatoria.id)).toEqual([]);
    expect(await noticesOf(asker, 'Respuesta a tu pregunta')).toHaveLength(1);
    expect(await questionsOf(asker, convocatoria)).toMatchObject({
      published: [],
      items: [{ answer: 'Vale.' }],
    });
    expect(await questionsOf(other, convocatoria)).toMatchObject({ published: [], items: [] });
    expect(
      await csvOf(
        portal.coordinador.get(
          `/api/exports/convocatorias/${convocatoria.id}/questions?format=csv`,
        ),
      ),
    ).toHaveLength(2);
  });

  it('are in the coordinadores’ digest while they wait, as messages are', async () => {
    const project = await emptyDraft(portal, {
      convocatoria: await publishedConvocatoria(portal, { title: 'Con dudas' }),
    });
    await askOn(project.convocatoria, project.owner, '¿Cuándo?');
    await bodyOf(say(project.owner, project, 'Otra duda.'));
    await runJobAt(portal, '2026-03-03T08:00:00Z');
    const [{ body }] = await noticesOf(portal.coordinador, 'Resumen de plazos');
    expect(body).toContain('Con dudas: 1 pregunta');
    expect(body).toMatch(/Mensajes sin responder[^]*Borrador, Proyecto sin título/);
  });

  it('are published reworded and nameless, cited by Gara, and taken back', async () => {
    const convocatoria = await publishedConvocatoria(portal, { title: 'Laboratorios abiertos' });
    const asker = await portal.signedIn('presentador');
    const url = await askOn(convocatoria, asker, 'En mi IES, ¿vale un espectrofotómetro usado?');
    const answer = (publishAs: string) =>
      portal.coordinador.post(`${url}/answer`).send({ answer: 'Solo con garantía.', publishAs });
    const { fields } = await expectRefusal(
      answer(`Pregunta NOMBRE ${asker.username}`),
      400,
      'invalid_input',
    );
    expect(fields.publishAs).toContain('no puede llevar el nombre');
    await expectRefusal(answer('Hola, Nombre: ¿vale?'), 400, 'invalid_input');
    const [{ stamp: seen }] = (await bodyOf(answer('¿Se admite un espectrofotómetro usado?')))
      .items;

    const reader = await portal.signedIn('presentador');
    const cited = () =>
      linksFor(reader, '¿Puedo comprar un espectrofotómetro usado en Laboratorios abiertos?');
    expect((await cited())[0]).toBe(`/convocatorias/${convocatoria.id}/preguntas`);
    await bodyOf(
      portal.administrador
        .post(`${url}/publish`)
        .send({ question: '¿Y un espectrofotómetro?', answer: 'No.' }),
    );
    await expectRefusal(
      portal.coordinador.post(`${url}/unpublish`).query({ seen }),
      409,
      'stale_version',
    );
    expect((await questionsOf(asker, convocatoria)).items[0].answer).toBe('Solo con garantía.');
    await bodyOf(portal.coordinador.post(`${url}/unpublish`));
    expect((await questionsOf(reader, convocatoria)).published).toEqual([]);
    expect(await cited()).not.toContain(`/convocatorias/${convocatoria.id}/preguntas`);
  });

  it('are not answered by their asker, asked on an annulled call, or copied with a call', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    const both = await portal.signedIn(['presentador', 'coordinador']);
    await expectRefusal(
      both.post(`${await askOn(convocatoria, both, '¿Puedo?')}/answer`).send({ answer: 'Sí.' }),
      403,
      'own_question',
    );
    for (let times = 0; times < 2; times++)
      await bodyOf(
        portal.coordinador
          .post(`${convocatoria.url}/questions/published`)
          .send({ question: '¿Cuándo?', answer: 'Pronto.' }),
      );
    expect((await questionsOf(both, convocatoria)).published).toHaveLength(1);
    const { id } = await bodyOf(portal.administrador.post(`${convocatoria.url}/duplicate`));
    expect(
      (await bodyOf(portal.administrador.get(`/api/convocatorias/${id}/questions`))).total,
    ).toBe(0);
    await bodyOf(
      portal.administrador.post(`${convocatoria.url}/annul`).send({ reason: 'Sin crédito' }),
    );
    await expectRefusal(
      both.post(`${convocatoria.url}/questions`).send({ text: '¿Y ahora?' }),
      409,
      'invalid_state',
    );
  });

  it('keep only what was published once their asker deletes their account', async () => {
    const convocatoria = await publishedConvocatoria(portal);
    const asker = await portal.signedIn('presentador');
    await askOn(convocatoria, asker, 'xpprivatepx');
    const url = await askOn(convocatoria, asker, 'xpownwordspx');
    await bodyOf(
      portal.coordinador.post(`${url}/answer`).send({ answer: 'Sí.', publishAs: '¿Vale?' }),
    );
    await bodyOf(asker.delete('/api/users/profile'));
    expect((await questionsOf(portal.coordinador, convocatoria)).items).toMatchObject([
      { asker: null, text: '¿Vale?' },
    ]);
  });
});
