import { describe, expect, it } from '@jest/globals';
import { convocatoriaInput, draftConvocatoria, projectTypeInput } from './support/convocatorias.js';
import { assignedEvaluation } from './support/evaluations.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { OPERATIONS, pathWith } from './support/operations.js';
import { usePortal } from './support/portal.js';
import { admittedProject, emptyDraft } from './support/projects.js';
import { budgetLine } from './support/samples.js';

const portal = usePortal();
const everyRole = () => portal.signedIn(['administrador', 'evaluador', 'presentador']);
const post = (body: string | object) =>
  portal.administrador.post('/api/convocatorias').type('json').send(body);

describe('the error', () => {
  it('names each field at fault, in Spanish', async () => {
    expect((await post(convocatoriaInput({ title: 7, closesOn: '2026-02-30' }))).body).toEqual({
      statusCode: 400,
      code: 'invalid_input',
      message: '«Título» debe ser un texto. «Último día» debe ser una fecha válida.',
      fields: {
        title: '«Título» debe ser un texto.',
        closesOn: '«Último día» debe ser una fecha válida.',
      },
    });
  });

  it.each([
    ['broken JSON', '{"title":', 400, 'invalid_json', 'no es un JSON válido'],
    ['a list', '[]', 400, 'invalid_json', 'debe ser un objeto'],
    ['a bare value', 'null', 400, 'invalid_json', 'no es un JSON válido'],
    ['a NUL', '{"title":"a\\u0000"}', 400, 'invalid_character', '«title» contiene'],
    ['half a character', '{"title":"\\ud83d"}', 400, 'invalid_character', '«title» contiene'],
    ['a reserved key', '{"__proto__":{}}', 400, 'invalid_key', 'no admitido'],
    ['deep nesting', `{"a":${'['.repeat(40)}${']'.repeat(40)}}`, 400, 'too_deep', '32 niveles'],
    ['over 1 MB', JSON.stringify({ bases: 'a'.repeat(1_100_000) }), 413, 'too_large', '1 MB'],
  ])('explains %s', async (_name, body, status, code, words) => {
    expect((await expectRefusal(post(body), status, code)).message).toContain(words);
  });

  it('has the same shape for an unknown or malformed path', async () => {
    const { message } = await expectRefusal(
      portal.administrador.get('/api/nada'),
      404,
      'not_found',
    );
    expect(message).toBe('No se ha encontrado lo que buscas.');
    await expectRefusal(portal.administrador.get('/api/proyectos/%E0%A4%A'), 400, 'bad_request');
  });
});

describe('every operation', () => {
  it('finds nothing under an id that no row could have', async () => {
    const person = await everyRole();
    for (const operation of OPERATIONS.filter(({ path }) => path.includes('{'))) {
      for (const id of ['2147483648', '9'.repeat(30), '0', '-1', '1.5', 'abc', '%00']) {
        const { status } = await person[operation.method](pathWith(operation, id));
        // With no body either, whichever is checked first answers.
        const expected = operation.takesJson ? [400, 404] : [404];
        expect(expected.map((code) => `${operation.id} ${id} ${code}`)).toContain(
          `${operation.id} ${id} ${status}`,
        );
      }
    }
  });

  it('refuses a missing body, or one that is not JSON', async () => {
    const person = await everyRole();
    const allIsOptional = {
      submitProject: 404,
      admitProject: 404,
      withdrawProject: 404,
      respondSubsanacion: 404,
      sendEvaluation: 404,
      upholdEvaluation: 404,
      setTextsAside: 404,
      sendAlegacion: 404,
      renounceAward: 404,
      makeOffers: 404,
      sendJustification: 404,
      approveJustification: 404,
      grantChange: 404,
      sendDelivery: 404,
      announcePresence: 404,
      approveDelivery: 404,
      validateMerits: 404,
      updateStationery: 404,
      updateBulletin: 404,
      updateUser: 404,
      loginWithSso: 404,
      updateSettings: 200,
      updateUserSettings: 200,
      updateAiSettings: 200,
      changeNoticePreferences: 200,
    };
    for (const operation of OPERATIONS.filter(({ takesJson }) => takesJson)) {
      const request = () => person[operation.method](pathWith(operation));
      const status = allIsOptional[operation.id] ?? 400;
      for (const reply of [await request(), await request().type('text').send('hola')]) {
        expect([operation.id, reply.status]).toEqual([operation.id, status]);
      }
    }
  });

  it('survives any value of its query parameters', async () => {
    const person = await everyRole();
    const values = ['', '%00', '9'.repeat(30), '-1', 'a&NAME=b', "%25'%5C:x", '%F0%9F%98%80'];
    for (const operation of OPERATIONS) {
      for (const name of operation.queryParameters) {
        for (const value of values) {
          const url = `${pathWith(operation)}?${name}=${value.replace('NAME', name)}`;
          expect(`${(await person.get(url)).status} ${url}`).toMatch(/^(200|4)/);
        }
      }
    }
  });

  it('refuses an unknown sort key and a page that is too long', async () => {
    for (const { path, queryParameters } of OPERATIONS) {
      if (!queryParameters.includes('sort')) continue;
      // An export is whole, so it has no pages.
      const expected = path.includes('/export') ? ['sort'] : ['pageSize', 'sort'];
      const reply = portal.administrador.get(`${path}?sort=passwordHash&pageSize=201`);
      const { fields } = await expectRefusal(reply, 400, 'invalid_input');
      expect(Object.keys(fields).sort()).toEqual(expected);
    }
  });
});

describe('a value of the wrong type', () => {
  const WRONG = [null, true, -1, 1e300, 'x', [], [[null]], { toString: 1 }];

  /** The body with each of its values, at any depth, replaced in turn by each wrong one. */
  function* spoiled(body: any): Generator<any> {
    if (typeof body !== 'object' || body === null) return;
    for (const key of Object.keys(body)) {
      for (const value of [...WRONG, ...spoiled(body[key])]) {
        yield Object.assign(structuredClone(body), { [key]: value });
      }
    }
  }

  async function expectNoFailure(body: object, send: (body: object) => PromiseLike<any>) {
    for (const attempt of spoiled(body)) {
      const { status, body: reply } = await send(attempt);
      expect(`${status} ${JSON.stringify(attempt)}`).toMatch(/^[24]/);
      if (status >= 400) expect(reply.message).not.toMatch(/must|should|undefined|property/);
    }
  }

  it('never breaks a call or its form', async () => {
    const { url, typeUrl } = await draftConvocatoria(portal);
    const field = {
      id: 'a',
      type: 'choice',
      label: 'A',
      required: true,
      options: [{ id: 'b', label: 'B' }],
    };
    const type = projectTypeInput({
      sections: [{ id: 's', title: 'S', fields: [field] }],
      budgetSections: [{ id: 'm', title: 'M', maxPercent: 100 }],
    });
    await expectNoFailure(convocatoriaInput(), (body) => portal.administrador.put(url).send(body));
    await expectNoFailure(type, (body) => portal.administrador.put(typeUrl).send(body));
  });

  it('never breaks a save', async () => {
    const draft = await emptyDraft(portal);
    const { url, evaluator } = await assignedEvaluation(portal, await admittedProject(portal));
    const saver = (person, target: string) => {
      let version = 1;
      return async (body: object) => {
        const reply = await person.patch(target).send({ version, ...body });
        version = reply.body.version ?? version;
        return reply;
      };
    };
    const answers = { resumen: 'a', alumnado: 1, memoria: null };
    await expectNoFailure(
      { title: 'a', centerId: 1, familyIds: [1], answers, budget: [budgetLine(1)] },
      saver(draft.owner, draft.url),
    );
    await expectNoFailure(
      { scores: { diseno: 1 }, comments: { diseno: 'a' } },
      saver(evaluator, url),
    );
    await bodyOf(draft.owner.get(draft.url));
  });

  it('never breaks the other commands', async () => {
    const { id: projectId } = await admittedProject(portal);
    const person = { firstName: 'a', lastName: 'a', email: 'a@example.org' };
    const bodies = {
      login: { username: 'a', password: 'a' },
      installation: { token: 'a', username: 'ana', password: '12345678', ...person },
      'users/invitations': { ...person, roles: ['visitante'], educationalCenterId: 1 },
      'deadlines/preview': {
        start: '2026-01-01',
        amount: 1,
        unit: 'meses',
        holidays: ['2026-01-02'],
      },
      register: { code: 'a', username: 'ana', password: '12345678', ...person },
      'registration-codes': { label: 'a', role: 'visitante', maxUses: 1, expiresOn: '2026-04-01' },
      'forgot-password': { email: person.email },
      'reset-password': { token: 'a', password: '12345678' },
      'user/settings': { openaiApiKey: 'a', preferredModel: 'openai' },
      'user/totp/confirm': { code: '123456' },
      assignments: { projectId, evaluatorIds: [1] },
      'subsanation-requests': { projectId, items: [{ target: 'title', message: 'a' }] },
    };
    for (const [path, body] of Object.entries(bodies)) {
      await expectNoFailure(body, (attempt) =>
        portal.coordinador.post(`/api/${path}`).send(attempt),
      );
    }
  });
});
