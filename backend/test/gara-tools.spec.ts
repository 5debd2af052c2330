import { describe, expect, it } from '@jest/globals';
import { PROVIDERS, type Step } from './support/ai-stand-in.js';
import { draftConvocatoria, reviseForm } from './support/convocatorias.js';
import {
  endorsedProject,
  endorsementOf,
  EVERY_ENDORSEMENT,
  NO,
  recordAnswers,
} from './support/endorsements.js';
import { scoredProject } from './support/evaluations.js';
import { ask, useGaraPortal, userOf, withKey } from './support/gara.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { IDENTITY, markedProject } from './support/marked-project.js';
import { completeDraft, save, submittedProject } from './support/projects.js';
import { convocatoriaWithRubric, WITH_MERITS } from './support/rubrics.js';
import { budgetLine, content } from './support/samples.js';
import { pendingSubsanacion } from './support/subsanaciones.js';
import { sightings } from './support/walk.js';

const portal = useGaraPortal();
const { ai } = portal;

/** What a model that makes these calls is told, with plain spaces. */
async function told(person: Person, calls: Step['calls'], role?: string): Promise<string[]> {
  ai.will({ calls }, { say: ['Listo.'] });
  const { content } = await bodyOf(ask(person, 'Hola').set('X-Active-Role', role ?? ''));
  expect(content).toBe('Listo.');
  return ai.toolResults().map((result) => result.replaceAll('\u00a0', ' '));
}

const sentToProvider = () => new Map([['provider', JSON.stringify(ai.received)]]);

describe('the tools', () => {
  it('give an author what a draft lacks, its margins and its deadline, all worked out', async () => {
    const project = await completeDraft(portal, {
      changes: { centerId: null, budget: [budgetLine(1_600_050)] },
    });
    const [detail, tasks, convocatorias, term] = await told(await withKey(project.owner), [
      ['ver_proyecto', { id: project.id }],
      ['mis_plazos', {}],
      ['listar_convocatorias', {}],
      [
        'calcular_plazo',
        {
          convocatoriaId: project.convocatoria.id,
          notificacion: '2026-03-27',
          duracion: 5,
          unidad: 'habiles',
        },
      ],
    ]);
    expect(JSON.parse(detail)).toMatchObject({
      estado: 'borrador, sin presentar',
      leFalta: expect.arrayContaining([
        expect.objectContaining({ ruta: `/proyectos/${project.id}/edit?apartado=center` }),
      ]),
      presupuesto: expect.arrayContaining([
        'Total: 16.000,50 € de un tope de 15.000,00 €; lo supera en 1.000,50 €',
      ]),
    });
    for (const result of [detail, tasks, convocatorias])
      expect(result).toContain('15 de marzo de 2026, 23:59 (hora canaria); quedan 13 días');
    // Over Maundy Thursday and Good Friday.
    expect(JSON.parse(term).ultimoDia).toBe('7 de abril de 2026');
  });

  it('give an author their endorsements and merits, and name no party', async () => {
    const convocatoria = await convocatoriaWithRubric(portal, WITH_MERITS);
    await reviseForm(portal, convocatoria, {
      endorsements: EVERY_ENDORSEMENT,
      rubricId: convocatoria.rubricId,
    });
    const project = await endorsedProject(portal, convocatoria);
    await recordAnswers(portal, project, NO, ['company']);
    await pendingSubsanacion(portal, project, [(await endorsementOf(project, 'member')).target]);
    const [detail] = await told(await withKey(project.owner), [
      ['ver_proyecto', { id: project.id }],
    ]);
    const { vistosBuenos, autobaremacion } = JSON.parse(detail);
    expect(vistosBuenos).toContainEqual(
      expect.objectContaining({ de: 'Empresa', estado: 'denegado' }),
    );
    expect(autobaremacion).toContain('Centros socios: 2 de 6');
    expect(sightings(sentToProvider(), ['IriaSosa', 'AnaVera', '@example'])).toEqual([]);
  });

  it("give an open subsanación's items and its working days", async () => {
    const project = await submittedProject(portal);
    await pendingSubsanacion(portal, project);
    const [detail] = await told(await withKey(project.owner), [
      ['ver_proyecto', { id: project.id }],
    ]);
    expect(JSON.parse(detail).subsanacion).toMatchObject({
      plazo: '16 de marzo de 2026, 23:59 (hora canaria); quedan 10 días hábiles',
      pide: [expect.stringMatching(/^Título/)],
    });
  });

  it.each(PROVIDERS)(
    "give %s nothing of another user's project, or of a draft call",
    async (provider) => {
      const { id } = await submittedProject(portal, { changes: { title: 'Zarzamora secreta' } });
      const hidden = await draftConvocatoria(portal, { title: 'Zarzamora futura' });
      const [other, absent, list, convocatoria] = await told(await userOf(portal, provider), [
        ['ver_proyecto', { id }],
        ['ver_proyecto', { id: 999_999 }],
        ['listar_proyectos', {}],
        ['ver_convocatoria', { id: hidden.id }],
        ['listar_convocatorias', {}],
        ['buscar', { palabras: 'plazo de la futura' }],
      ]);
      expect([other, absent]).toEqual(
        Array(2).fill('{"error":"No se ha encontrado el proyecto."}'),
      );
      expect([list, convocatoria]).toEqual([
        '{"total":0,"proyectos":[]}',
        '{"error":"No se ha encontrado la convocatoria."}',
      ]);
      expect(sightings(sentToProvider(), ['Zarzamora'])).toEqual([]);
    },
  );

  it('follow the active role', async () => {
    const { id } = await submittedProject(portal);
    const person = await userOf(portal, 'openai', ['coordinador', 'evaluador', 'visitante']);
    const sees = async (role: string) =>
      (await told(person, [['ver_proyecto', { id }]], role))[0].includes('Huerto solar');
    expect([await sees('coordinador'), await sees('evaluador'), await sees('visitante')]).toEqual([
      true,
      false,
      false,
    ]);
    expect(ai.received[0].body.tools.map((tool) => tool.function.name)).toEqual([
      'buscar',
      'listar_convocatorias',
      'ver_convocatoria',
      'calcular_plazo',
    ]);
  });

  it("tell a blind evaluator's model nothing of whose the project is", async () => {
    const { project, own } = await markedProject(portal);
    const [detail, , , byOwner] = await told(await withKey(own.evaluator), [
      ['ver_proyecto', { id: project.id }],
      ['listar_proyectos', {}],
      ['mis_plazos', {}],
      ['listar_proyectos', { palabras: 'zqowner' }],
    ]);
    expect(JSON.parse(detail).id).toBe(project.id);
    expect(JSON.parse(byOwner).total).toBe(0);
    expect(sightings(sentToProvider(), IDENTITY)).toEqual([]);
  });

  it('give no score before it is published', async () => {
    const project = await scoredProject(portal, { readings: ['27/25/16/15', '27/25/16/15'] });
    const [detail] = await told(await withKey(project.owner), [
      ['ver_proyecto', { id: project.id }],
    ]);
    expect(JSON.parse(detail)).toMatchObject({ estado: 'admitido' });
    expect(detail).not.toMatch(/resultado|83,00/);
  });

  it('survive calls that make no sense, and change nothing', async () => {
    const project = await completeDraft(portal);
    const before = await bodyOf(project.owner.get(project.url));
    const results = await told(await withKey(project.owner), [
      ['presentar_proyecto', { id: project.id }],
      ['ver_proyecto', { id: 1e12 }],
      ['ver_proyecto', { id: '1 OR 1=1' }],
      ['listar_proyectos', { palabras: 'Huerto\0' }],
      [
        'calcular_plazo',
        { convocatoriaId: 1, notificacion: '2026-02-31', duracion: 1, unidad: 'meses' },
      ],
    ]);
    expect(results).toHaveLength(5);
    expect(await bodyOf(project.owner.get(project.url))).toEqual(before);
  });
});

describe('a review', () => {
  const advice = (...sugerencias: object[]): Step => ({ say: [JSON.stringify({ sugerencias })] });
  const GOOD = { criterio: 'diseno', apartados: ['title'], texto: 'Concreta el título.' };
  const review = ({ owner, url }: { owner: Person; url: string }, provider = 'openai') =>
    owner.post(`${url}/gara-review`).send({ provider });

  it.each(PROVIDERS)(
    'by %s comes by criterion, linked to fields, and changes nothing',
    async (provider) => {
      const project = await completeDraft(portal);
      const { owner, url } = project;
      await withKey(owner, provider);
      const before = await bodyOf(owner.get(url));
      expect(await bodyOf(owner.get(`${url}/gara-review`))).toMatchObject({
        recipient: { provider },
        ask: { allowed: true },
        advice: null,
      });
      expect(ai.received).toEqual([]);

      ai.will({ say: ['   '] }, advice(GOOD));
      const { criteria } = (await bodyOf(review(project, provider))).advice;
      expect(criteria.map(({ title }) => title)).toEqual([
        'Relevancia',
        'Diseño',
        'Asociación',
        'Impacto',
      ]);
      expect(criteria[1].suggestions).toEqual([
        {
          text: GOOD.texto,
          targets: [{ target: 'title', label: expect.stringContaining('Título') }],
        },
      ]);
      expect(JSON.stringify(ai.received[1].body)).toMatch(/json_object|application\/json/);
      expect(JSON.stringify(ai.received[1].body)).toMatch(
        /objeto json[^]*Responde a una necesidad real/,
      );
      expect(await bodyOf(owner.get(url))).toEqual(before);

      await save(project, { title: 'Otro título' });
      expect((await bodyOf(owner.get(`${url}/gara-review`))).advice).toMatchObject({
        criteria,
        outdated: true,
      });
    },
  );

  it('leaves out NIFs, contact data, names and file names, and sends just what it shows', async () => {
    const [field] = Object.keys(content().answers);
    const member = {
      id: 'a',
      name: 'Yeray Ñáñez',
      email: 'yeray@example.org',
      centerId: null,
      role: 'Docente',
      taxId: '12345678Z',
    };
    const text = 'Riego con yeray  ñáñez (X-1234567-L, +34 922 98 76 54, otra@example.org).';
    const project = await completeDraft(portal, { changes: { team: [member] } });
    await bodyOf(save(project, { answers: { [field]: text } }));
    await withKey(project.owner);
    ai.will(advice(GOOD));
    const { parts } = await bodyOf(review(project));
    expect(
      sightings(sentToProvider(), [
        'yeray',
        '12345678',
        '1234567',
        '9876',
        '@example',
        'memoria.pdf',
        'Alisios',
      ]),
    ).toEqual([]);
    const sent = ai.received[0].body.messages[1].content;
    expect(sent).toContain(
      'Riego con [dato omitido] ([dato omitido], [dato omitido], [dato omitido]).',
    );
    expect(sent).toBe(
      [
        'Borrador:',
        ...parts.map(({ target, label, text }) => `[${target}] ${label}\n${text}`),
      ].join('\n\n'),
    );
  });

  it('is refused without sending anything: to others, with no key, to another provider, after the close', async () => {
    const project = await completeDraft(portal);
    const { message } = await expectRefusal(review(project), 409, 'ai_not_configured');
    expect(message).toContain('API no configurada');
    for (const role of ['presentador', 'coordinador'] as const) {
      const owner = await userOf(portal, 'openai', role);
      await expectRefusal(review({ ...project, owner }), 404, 'not_found');
      await expectRefusal(owner.get(`${project.url}/gara-review`), 404, 'not_found');
    }
    await withKey(project.owner, 'deepseek');
    await expectRefusal(review(project, 'openai'), 409, 'provider_changed');
    const sent = await submittedProject(portal, { owner: project.owner });
    await portal.travelTo('2026-03-20T10:00Z');
    await expectRefusal(review(sent, 'deepseek'), 409, 'not_reviewable');
    expect(ai.received).toEqual([]);
  });

  it.each([
    [{ status: 401 }, 'ai_bad_key'],
    [{ status: 503 }, 'ai_down'],
    [{ say: ['No sé hacer json'] }, 'ai_unusable'],
  ])(
    'that fails with %j keeps the last one, and does not pass the status on',
    async (step, code) => {
      const project = await completeDraft(portal);
      await withKey(project.owner);
      ai.will(advice(GOOD), step);
      const { advice: last } = await bodyOf(review(project));
      await expectRefusal(review(project), 424, code);
      expect((await bodyOf(project.owner.get(`${project.url}/gara-review`))).advice).toEqual(last);
    },
  );
});
