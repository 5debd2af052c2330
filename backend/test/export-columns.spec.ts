import { expect, it } from '@jest/globals';
import { readSheet } from 'read-excel-file/node';
import {
  convocatoriaWithForm,
  closeConvocatoria,
  draftConvocatoria,
  reviseForm,
} from './support/convocatorias.js';
import { bytesOf, csvOf } from './support/downloads.js';
import { field, formPlus, rows } from './support/forms.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, save, submit, submittedProject } from './support/projects.js';
import { quickConvocatoria, rankedProjects, resolve } from './support/resolution.js';
import { budgetLine, FORM } from './support/samples.js';
import { pendingSubsanacion } from './support/subsanaciones.js';

const portal = usePortal();

const exported = (convocatoriaId: number, columns: string, format = 'csv') =>
  portal.coordinador
    .get('/api/proyectos/export')
    .query({ convocatoriaId, columns, format, sort: 'createdAt' });

it('exports the submitted answers with their types, also those to a question since removed', async () => {
  const table = field('hitos', 'table', {
    columns: [field('que', 'short_text'), field('coste', 'money')],
  });
  const convocatoria = await convocatoriaWithForm(
    portal,
    formPlus(field('aporta', 'money'), field('inicio', 'date'), table),
  );
  const project = await completeDraft(portal, { convocatoria });
  const answers = {
    linea: 'verde',
    aporta: 123_450,
    inicio: '2026-09-15',
    hitos: rows({ que: 'Uno', coste: 100 }, { que: 'Dos', coste: 200 }),
  };
  await bodyOf(save(project, { answers }));
  await bodyOf(submit(project));
  await bodyOf(save(project, { answers: { resumen: 'Sin presentar' } }));
  await reviseForm(portal, convocatoria, FORM);
  await completeDraft(portal, { convocatoria });

  expect(
    await readSheet(await bytesOf(exported(convocatoria.id, 'status,answers', 'xlsx'))),
  ).toEqual([
    ['Estado', 'Resumen', 'Alumnado', 'Línea', 'Memoria', 'aporta', 'inicio', 'hitos'],
    [
      'Presentado',
      'Un resumen.',
      25,
      'Sostenibilidad',
      'memoria.pdf',
      1234.5,
      new Date('2026-09-15'),
      'Uno · 1,00\u00a0€\nDos · 2,00\u00a0€',
    ],
    ['Borrador sin presentar', ...Array(7).fill(null)],
  ]);
  const groups = await bodyOf(
    portal.coordinador.get(`/api/exports/columns?list=proyectos&convocatoriaId=${convocatoria.id}`),
  );
  expect(groups.map(({ key }) => key)).toEqual([null, 'result', 'people', 'budget', 'answers']);
  expect(await csvOf(exported(convocatoria.id, groups[4].columns[1].key))).toEqual([
    ['Alumnado'],
    ['25'],
    [''],
  ]);
});

it('keeps a deadline on its own day in a workbook', async () => {
  const project = await submittedProject(portal);
  await pendingSubsanacion(portal, project);
  const url = `/api/exports/subsanation-requests?format=xlsx&columns=deadline&projectId=${project.id}`;
  const [, [deadline]] = await readSheet(await bytesOf(portal.coordinador.get(url)));
  expect(Math.abs(Number(deadline) - Date.parse('2026-03-16T23:59:59Z'))).toBeLessThan(10);
});

it('adds a result only once it is published', async () => {
  const convocatoria = await quickConvocatoria(portal);
  await rankedProjects(portal, convocatoria, [5000]);
  const result = async () => (await csvOf(exported(convocatoria.id, 'result')))[1];
  expect(await result()).toEqual(['', '', '', '']);
  await closeConvocatoria(portal, convocatoria);
  await resolve(portal, convocatoria);
  expect(await result()).toEqual(['Resolución definitiva', '1', '85', '5000,00']);
});

it('gives each budget line a row', async () => {
  const budget = [
    budgetLine(100_001, 'material', { units: 2.5, taxRate: 7 }),
    budgetLine(5000, 'viajes'),
  ];
  const { convocatoria } = await submittedProject(portal, { changes: { budget } });
  expect(await csvOf(exported(convocatoria.id, 'registryNumber,budget'))).toEqual([
    [
      'Registro',
      'Partida',
      'Concepto',
      'Centro socio',
      'Unidades',
      'Precio unitario',
      'Impuesto (%)',
      'Importe del gasto',
    ],
    ['1', 'Material', 'Un gasto', '', '2,5', '1000,01', '7', '2675,03'],
    ['1', 'Viajes', 'Un gasto', '', '1', '50,00', '0', '50,00'],
  ]);
});

it.each(['=1+1', '+34 proyectos', '-2+3', '@SUMA(A1)'])(
  'keeps «%s» as text, wherever it is typed',
  async (text) => {
    const project = await completeDraft(portal, {
      changes: { title: text, budget: [budgetLine(100, 'material', { concept: text })] },
    });
    await bodyOf(save(project, { answers: { resumen: text } }));
    await bodyOf(submit(project));
    const columns = `title,line.concept,${project.convocatoria.typeId}.resumen.long_text`;
    expect((await bytesOf(exported(project.convocatoria.id, columns))).toString()).toBe(
      `\ufeffTítulo;Concepto;Resumen\r\n'${text};'${text};'${text}\r\n`,
    );
    expect(
      (await readSheet(await bytesOf(exported(project.convocatoria.id, columns, 'xlsx'))))[1],
    ).toEqual([text, text, text]);
  },
);

it("refuses a column that the list lacks, and does not show a draft call's questions", async () => {
  const { fields } = await expectRefusal(
    portal.coordinador.get('/api/exports/users?columns=email,passwordHash'),
    400,
    'invalid_input',
  );
  expect(fields.columns).toContain('«passwordHash»');
  const { id } = await draftConvocatoria(portal);
  expect(
    await bodyOf(
      portal.coordinador.get(`/api/exports/columns?list=proyectos&convocatoriaId=${id}`),
    ),
  ).toHaveLength(4);
});

it('narrows the master records as their screens do', async () => {
  const { administrador } = portal;
  await bodyOf(
    administrador.post('/api/educational-centers').send({ code: '01000001', name: 'IES Peñón' }),
  );
  expect(
    await csvOf(administrador.get('/api/educational-centers/export?q=penon&columns=name,code')),
  ).toEqual([
    ['Nombre', 'Código'],
    ['IES Peñón', '01000001'],
  ]);
  const [, ...days] = await csvOf(
    administrador.get('/api/holidays/export?calendarId=1&year=2026&columns=day'),
  );
  expect(days).toContainEqual(['30/05/2026']);
  expect(days.filter(([day]) => !day.endsWith('/2026'))).toEqual([]);
});
