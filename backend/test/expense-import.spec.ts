import { describe, expect, it } from '@jest/globals';
import { executionOf, runningProject } from './support/execution.js';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import type { TestProject } from './support/projects.js';
import { expense, justify, saveReport } from './support/resolution.js';
import { importFile } from './support/tables.js';

const portal = usePortal();

describe('a sheet of expenses', () => {
  const load = ({ owner, id }: TestProject, file: string, options = {}) =>
    importFile(owner, `proyectos/${id}/justification/expenses`, file, options);
  const cellsOf = async ({ owner, url }: TestProject, table: string) =>
    (await bodyOf(owner.get(`${url}/justification/draft`))).content.answers[table].map(
      ({ cells }) => cells,
    );

  it('adds its rows to the draft once, with their section and centre, and keeps what was typed', async () => {
    const project = await runningProject(portal, { euros: [2000, 1000] });
    const [lead, partner] = project.centerIds.map((id) => `centro-${id}`);
    const typed = await expense(project, 10);
    await bodyOf(saveReport(project, { 'gastos-1': [typed] }));
    const file = (paid: string) =>
      [
        'Concepto\tProveedor\tN.º factura\tFecha factura\tFecha de pago\tImporte\tPartida\tCentro',
        `"Paneles\nsolares"\tSolar SL\tA-1\t05/02/2026\t${paid}\t1.234,50 €\tMaterial\t`,
        'Gasto 2\t\t\t\t\t300\t\t',
        'Guagua\t\t\t\t\t80,5\tviajes\tComún',
        'Total\t\t\t\t\t1.615,00\t\t',
      ].join('\r\n');
    expect(await bodyOf(load(project, file('')))).toMatchObject({
      applied: true,
      created: 3,
      leftOutCount: 1,
    });
    expect(await bodyOf(load(project, file('20/02/2026')))).toMatchObject({
      created: 0,
      updated: 1,
      unchanged: 2,
    });
    expect(await cellsOf(project, 'gastos-1')).toEqual([
      typed.cells,
      {
        concepto: 'Paneles solares',
        proveedor: 'Solar SL',
        factura: 'A-1',
        fecha: '2026-02-05',
        pago: '2026-02-20',
        importe: 123_450,
        centro: lead,
      },
      { concepto: 'Gasto 2', importe: 30_000, centro: partner },
    ]);
    expect(await cellsOf(project, 'gastos-2')).toEqual([{ concepto: 'Guagua', importe: 8050 }]);
  });

  it('takes the total and never the tax, and knows a row again after it has been completed in the portal', async () => {
    const project = await runningProject(portal, { euros: [2000, 1000] });
    const [lead, partner] = (await executionOf(project)).money.lines.map(
      ({ centerCode }) => centerCode,
    );
    const file = (...rows: string[]) =>
      [
        'Concepto;Importe;Importe IGIC;Total;Centro',
        `Material;100;7;107;${lead}`,
        ...rows,
        'TOTAL GASTOS;;;999;',
      ].join('\n');
    await bodyOf(load(project, file(), { section: 'gastos-1' }));
    const [cells] = await cellsOf(project, 'gastos-1');
    await bodyOf(
      saveReport(project, {
        'gastos-1': [{ id: 'a', cells: { ...cells, proveedor: 'Solar SL', factura: 'A-1' } }],
      }),
    );
    expect(
      await bodyOf(load(project, file(`Material;100;7;107;${partner}`), { section: 'gastos-1' })),
    ).toMatchObject({ created: 1, unchanged: 1, leftOutCount: 1 });
    expect((await cellsOf(project, 'gastos-1')).map(({ importe }) => importe)).toEqual([
      10_700, 10_700,
    ]);
    await expectRefusal(
      load(project, 'Concepto;Base imponible;Importe IVA\nA;100;21'),
      400,
      'invalid_input',
    );
  });

  it('names what it cannot place, and is refused once the justification is sent', async () => {
    const project = await runningProject(portal);
    const { errors } = await bodyOf(
      load(project, 'Concepto;Importe;Partida\nA;10;\nB;10;Comidas\nC;1.234;Material'),
    );
    expect(errors.map(({ message }) => message)).toEqual(
      [/de qué partida/, /«Comidas» no es una partida/, /miles o decimales/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    );
    const many = [
      'Concepto;Importe',
      ...Array.from({ length: 101 }, (_, index) => `Gasto n.º ${index};1`),
    ].join('\n');
    expect(await bodyOf(load(project, many, { section: 'gastos-2' }))).toMatchObject({
      applied: false,
      created: 100,
      errors: [{ row: 102 }],
    });
    await expectRefusal(load({ ...project, owner: portal.coordinador }, many), 403, 'forbidden');
    await justify(project, 10);
    await expectRefusal(load(project, many), 409, 'locked');
  });
});
