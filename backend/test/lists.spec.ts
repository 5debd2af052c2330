import { beforeAll, describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { closeConvocatoria, type TestConvocatoria } from './support/convocatorias.js';
import { sheetOf, textOf } from './support/downloads.js';
import { assignedEvaluation, readingsOf, sentEvaluation } from './support/evaluations.js';
import { member } from './support/forms.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { mailTo } from './support/notices.js';
import { transfer } from './support/people.js';
import { usePortal } from './support/portal.js';
import {
  admittedProject,
  completeDraft,
  submittedProject,
  type TestProject,
} from './support/projects.js';
import { newReason } from './support/reasons.js';
import { Replica } from './support/replica.js';
import { publish, quickConvocatoria, rankedProjects } from './support/resolution.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

describe('a call with a project in each situation', () => {
  let convocatoria: TestConvocatoria;
  let owner: Person;
  let ranked: TestProject[];
  let visitante: Person;

  beforeAll(async () => {
    const committee = [{ name: 'Iria Sosa', position: 'Presidencia' }];
    convocatoria = await quickConvocatoria(portal, { credit: 1_000_000, committee });
    [owner, visitante] = [await portal.signedIn('presentador'), await portal.signedIn('visitante')];
    const team = [{ ...member(owner.email), centerId: portal.centerId, taxId: '12345678Z' }];
    ranked = await rankedProjects(portal, convocatoria, [9000, 8000], {
      owner,
      changes: { team, title: '=Huerto de X1234567L' },
    });
    const [excluded, withdrawn] = [
      await submittedProject(portal, { convocatoria }),
      await submittedProject(portal, { convocatoria }),
    ];
    const reasonIds = [(await newReason(portal, 'exclusion')).id];
    await bodyOf(
      portal.coordinador
        .post(`${excluded.url}/exclude`)
        .send({ reasonIds, comment: 'Un comentario privado' }),
    );
    await bodyOf(withdrawn.owner.post(`${withdrawn.url}/withdraw`));
    await completeDraft(portal, { convocatoria });
    await closeConvocatoria(portal, convocatoria);
  });

  it('has every submitted project on exactly one side of each list, whatever becomes of them', async () => {
    const statuses = fc.array(fc.constantFrom('admitido', 'excluido', 'desistido', 'retirado'), {
      minLength: 2,
      maxLength: 2,
    });
    const setStatuses = async (chosen: string[]) => {
      for (const [index, { id }] of ranked.entries())
        await portal.database.query('UPDATE project SET status = $1 WHERE id = $2', [
          chosen[index],
          id,
        ]);
    };
    const sides = fc.asyncProperty(
      statuses,
      fc.constantFrom('admision', 'provisional', 'definitiva'),
      async (chosen, kind) => {
        await setStatuses(chosen);
        const { rows } = (
          await bodyOf(
            portal.coordinador.get(`${convocatoria.url}/publication/preview?kind=${kind}`),
          )
        ).content;
        expect(rows.map(({ registryNumber }) => registryNumber).sort()).toEqual([1, 2, 3, 4]);
        const inside = rows.filter(
          ({ outcome }) => !['excluido', 'desistido', 'retirado'].includes(outcome),
        );
        expect(inside.map(({ projectId }) => projectId)).toEqual(
          ranked.filter((_project, index) => chosen[index] === 'admitido').map(({ id }) => id),
        );
      },
    );
    await fc.assert(sides, { seed: 2026, numRuns: 30 });
    await setStatuses(['admitido', 'admitido']);
  });

  it('publishes who is admitted, with no score and with coded reasons alone', async () => {
    const { number, termEndsAt, content } = await bodyOf(
      publish(portal.coordinador, convocatoria, 'admision'),
    );
    expect([number, termEndsAt, content.pools]).toEqual([1, null, []]);
    expect(content.rows.map(({ outcome, score }) => [outcome, score])).toEqual(
      ['admitido', 'admitido', 'excluido', 'retirado'].map((outcome) => [outcome, null]),
    );
    expect(content.causes).toHaveLength(1);
    expect(JSON.stringify(content)).not.toContain('privado');
    expect((await bodyOf(visitante.get(convocatoria.url))).status).toBe('en_evaluacion');
  });

  it('gives one list, and one mail per person, when two replicas publish at the same moment', async () => {
    const other = await (await Replica.of(portal)).signIn(portal.administrador);
    for (const kind of ['provisional', 'definitiva']) {
      const replies = await Promise.all(
        [portal.coordinador, other].map((by) =>
          publish(by, convocatoria, kind, { notice: 'Cabe recurso.' }),
        ),
      );
      expect(replies.map(({ status, body }) => body.code ?? status).sort()).toEqual([
        201,
        'already_published',
      ]);
    }
    expect(
      (await bodyOf(visitante.get(`${convocatoria.url}/lists`))).map(
        ({ number, kind, replacedBy }) => [number, kind, replacedBy],
      ),
    ).toEqual([
      [3, 'definitiva', null],
      [2, 'provisional', 3],
      [1, 'admision', null],
    ]);
    expect(
      (await mailTo(portal, owner)).filter((subject) => subject.endsWith('Innovación 2026')),
    ).toEqual([
      'Plazo cerrado: Innovación 2026',
      'Lista de solicitudes admitidas y excluidas: Innovación 2026',
      'Lista provisional: Innovación 2026',
      'Resolución definitiva: Innovación 2026',
    ]);
    await expectRefusal(
      publish(other, convocatoria, 'provisional', { reason: 'Tarde' }),
      409,
      'call_resolved',
    );
  });

  it('is read by a visitante as a page, a PDF and a spreadsheet, never with a whole NIF', async () => {
    const url = `${convocatoria.url}/lists/3`;
    const page = JSON.stringify(await bodyOf(visitante.get(url)));
    const pdf = await textOf(visitante.get(`${url}/pdf`));
    const sheet = await sheetOf(visitante.get(`${url}/export`));
    for (const text of [page, pdf, sheet, await textOf(portal.coordinador.get(`${url}/acta`))]) {
      expect(text).toContain('***4567**');
      expect(text).toContain('=Huerto de ****4567*');
      expect(text).not.toMatch(/1234567|privado|@example/);
    }
    expect(pdf).toMatch(
      /Cabe recurso\..*Ayudas concedidas \(1\).*9\.000,00 €.*Lista de reserva \(1\).*no admitidas \(2\)/,
    );
    await expectRefusal(visitante.get(`${url}/acta`), 403, 'forbidden');
    await expectRefusal(visitante.get(`${convocatoria.url}/lists/4`), 404, 'not_found');

    const [code] = /(?<=Código de verificación: )[\dA-F-]+/.exec(pdf)!;
    expect(await bodyOf(portal.anonymous().get(`/api/documents/${code}`))).toMatchObject({
      title: 'Resolución definitiva',
      digest: JSON.parse(page).content.digest,
    });
  });

  it('has an acta with its committee and the scores by criterion', async () => {
    const acta = await textOf(portal.coordinador.get(`${convocatoria.url}/lists/3/acta`));
    expect(acta).toMatch(
      /Fdo\.: Iria Sosa \(Presidencia\).*Relevancia.*1 29,00 24,00 16,00 16,00 1 85,00/,
    );
  });

  it('cannot have a list changed or removed', async () => {
    for (const statement of [`UPDATE published_list SET notice = ''`, 'DELETE FROM list_entry'])
      await expect(portal.database.query(statement)).rejects.toThrow('cannot be changed');
  });
});

describe('a list', () => {
  const refusalOf = async (convocatoria: TestConvocatoria, kind: string, code: string) => {
    const { message } = await expectRefusal(
      publish(portal.coordinador, convocatoria, kind),
      409,
      code,
    );
    const { steps } = await bodyOf(portal.coordinador.get(`${convocatoria.url}/publication`));
    expect(steps.find((step) => step.kind === kind).publish).toEqual({
      allowed: false,
      reason: message,
    });
    return message;
  };

  it('waits for the close, and for every admission, request and reading, and says which', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const [scored] = await rankedProjects(portal, convocatoria, [1000]);
    const request = await pendingSubsanacion(portal, scored);
    const unread = await admittedProject(portal, { convocatoria });
    await assignedEvaluation(portal, unread);
    const waiting = await submittedProject(portal, { convocatoria });
    await refusalOf(convocatoria, 'admision', 'call_open');
    await closeConvocatoria(portal, convocatoria);
    const late = { userId: waiting.owner.id, day: '2026-03-02', time: '11:00', reason: 'Avería' };
    await bodyOf(portal.administrador.post(`${convocatoria.url}/late-applicants`).send(late));
    expect(await refusalOf(convocatoria, 'provisional', 'call_open')).toContain(
      'aún puede presentar',
    );

    await portal.travelTo('2026-03-02T11:01Z');
    expect(await refusalOf(convocatoria, 'admision', 'projects_unsettled')).toBe(
      'Hay 1 proyecto sin admitir ni excluir: n.º 3.',
    );
    expect(await refusalOf(convocatoria, 'provisional', 'projects_unsettled')).toContain(
      'n.º 1, n.º 2 y n.º 3',
    );
    await refusalOf(convocatoria, 'definitiva', 'no_provisional_list');
    expect(
      await textOf(portal.coordinador.get(`${convocatoria.url}/publication/pdf?kind=provisional`)),
    ).toContain('Borrador sin publicar');
    for (const { owner, url } of [unread, waiting]) await bodyOf(owner.post(`${url}/withdraw`));
    await refusalOf(convocatoria, 'provisional', 'projects_unsettled');
    await bodyOf(portal.coordinador.post(`${request.url}/cancel`).send({ reason: 'Ya consta' }));
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  });

  it('waits while it would count the reading of someone who has since joined the project', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const project = await admittedProject(portal, { convocatoria });
    const reader = await portal.signedIn(['evaluador', 'presentador']);
    const { url } = await sentEvaluation(portal, project, undefined, reader);
    await bodyOf(transfer(portal.coordinador, project, reader));
    await closeConvocatoria(portal, convocatoria);
    expect((await publish(portal.coordinador, convocatoria, 'provisional')).status).toBe(409);
    expect((await readingsOf(portal, project)).pending).toEqual([
      expect.stringContaining('figura ahora en él'),
    ]);
    await bodyOf(portal.coordinador.post(`${url}/annul`).send({ reason: 'Es suyo' }));
    await sentEvaluation(portal, project);
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  });

  it('is the one that was reviewed, and is corrected only with a reason and a change', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const [project] = await rankedProjects(portal, convocatoria, [1000]);
    await closeConvocatoria(portal, convocatoria);
    const preview = () =>
      bodyOf(portal.coordinador.get(`${convocatoria.url}/publication/preview?kind=provisional`));
    const strike = (lines: object[]) =>
      bodyOf(portal.coordinador.put(`${project.url}/struck-lines`).send({ lines }));
    const { digest } = (await preview()).content;
    await strike([{ lineId: 'material', reason: 'No procede' }]);
    await expectRefusal(
      publish(portal.coordinador, convocatoria, 'provisional', { digest }),
      409,
      'stale_version',
    );
    await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));

    await expectRefusal(
      publish(portal.coordinador, convocatoria, 'provisional', { reason: 'Nada' }),
      409,
      'already_published',
    );
    await strike([]);
    expect(await preview()).toMatchObject({
      replaces: 1,
      changes: [{ before: { outcome: 'denegado' }, after: { outcome: 'concedido' } }],
    });
    await expectRefusal(
      publish(portal.coordinador, convocatoria, 'provisional'),
      409,
      'already_published',
    );
    expect(
      await bodyOf(
        publish(portal.coordinador, convocatoria, 'provisional', { digest, reason: 'Error' }),
      ),
    ).toMatchObject({ number: 2, reason: 'Error' });
  });

  it('is not for staff whose project competes, who are warned when nobody else is left', async () => {
    const owner = await portal.signedIn(['presentador', 'coordinador']);
    const convocatoria = await quickConvocatoria(portal);
    await rankedProjects(portal, convocatoria, [1000], { owner });
    await closeConvocatoria(portal, convocatoria);
    for (const path of [
      'publication',
      'publication/preview?kind=provisional',
      'publication/acta?kind=provisional',
    ])
      await expectRefusal(owner.get(`${convocatoria.url}/${path}`), 403, 'own_project');
    expect(
      (await expectRefusal(publish(owner, convocatoria, 'provisional'), 403, 'own_project'))
        .message,
    ).not.toContain('No queda');

    await portal.database.query('UPDATE app_user SET deactivated_at = now() WHERE id <> $1', [
      owner.id,
    ]);
    expect(
      (await expectRefusal(publish(owner, convocatoria, 'provisional'), 403, 'own_project'))
        .message,
    ).toContain('No queda ningún coordinador');
  });
});
