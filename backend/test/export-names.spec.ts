import { expect, it } from '@jest/globals';
import { extractText } from 'unpdf';
import { readTable } from '#platform/tables/read-table';
import { closeConvocatoria } from './support/convocatorias.js';
import { resend, sentEvaluation } from './support/evaluations.js';
import { unpackedRecord } from './support/file-jobs.js';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { admittedProject } from './support/projects.js';
import {
  accept,
  expense,
  publish,
  quickConvocatoria,
  rankedProjects,
  resolvedProjects,
  saveReport,
} from './support/resolution.js';

const portal = usePortal();

async function nameOf(url: string) {
  const { status, headers } = await portal.coordinador.get(url);
  expect(status).toBe(200);
  const disposition = headers['content-disposition'];
  const encoded = /filename\*=UTF-8''(.*)/.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="(.*)"/.exec(disposition)![1];
}

it('names each spreadsheet after its call and its day, and a trial as one', async () => {
  const convocatoria = await quickConvocatoria(portal, { title: 'Aula/Empresa «€» 2026' });
  await rankedProjects(portal, convocatoria, [1000]);
  const about = 'Aula-Empresa «€» 2026 - 2026-03-02';
  const ranking = `/api/exports/convocatorias/${convocatoria.id}/ranking?format=xlsx`;
  expect(await nameOf(ranking)).toBe(`clasificacion - ${about}.xlsx`);
  expect(await nameOf(`${ranking}&credit=5`)).toBe(`clasificacion - simulación - ${about}.xlsx`);
  for (const route of ['proyectos/export', 'exports/evaluations', 'reports/export'])
    expect(await nameOf(`/api/${route}?convocatoriaId=${convocatoria.id}`)).toContain(about);
  expect(await nameOf('/api/exports/convocatorias')).toBe('convocatorias - 2026-03-02.csv');
});

it('exports the ranking of a resolved call', async () => {
  const [{ convocatoria }] = await resolvedProjects(portal, [1000]);
  expect(
    await nameOf(
      `/api/exports/convocatorias/${convocatoria.id}/ranking?format=xlsx&columns=awarded`,
    ),
  ).toMatch(/^clasificacion - Innovaci.*xlsx$/);
});

it("puts in a call's record the readings behind each list, the awards, and each expense's invoice", async () => {
  const convocatoria = await quickConvocatoria(portal);
  const project = await admittedProject(portal, { convocatoria });
  const reading = await sentEvaluation(portal, project, '24/24/16/16');
  await closeConvocatoria(portal, convocatoria);
  await bodyOf(publish(portal.coordinador, convocatoria, 'provisional'));
  await bodyOf(portal.coordinador.post(`${reading.url}/reopen`).send({ reason: 'Lee el anexo' }));
  await bodyOf(resend(reading, '30/24/16/16'));
  await bodyOf(publish(portal.coordinador, convocatoria, 'definitiva'));
  await bodyOf(accept(project));
  const rows = [await expense(project, 10), await expense(project, 20)];
  await bodyOf(saveReport(project, { resultados: 'Hecho.', veracidad: true, 'gastos-1': rows }));
  await bodyOf(project.owner.post(`${project.url}/justification/send`));

  const { files } = await unpackedRecord(portal, convocatoria.id);
  const folder = 'proyectos/0001 Huerto solar';
  const textIn = async (name: string) =>
    (
      await extractText(new Uint8Array(files.get(`${folder}/evaluaciones/${name}.pdf`)!), {
        mergePages: true,
      })
    ).text;
  const cellsIn = async (path: string) =>
    JSON.stringify(await readTable(files.get(path)!, () => true));
  expect(await textIn('evaluacion-1')).toContain('Total: 86');
  expect(await textIn('evaluacion-1-envio-anterior-1')).toMatch(/Lee el anexo.*Total: 80/s);
  expect(await cellsIn('listas/ayudas.xlsx')).toMatch(/Huerto solar.*Justificado.*5000/);
  expect(await cellsIn(`${folder}/justificacion/justificacion-1-gastos.xlsx`)).toMatch(
    /"10","factura\.pdf".*"20","factura \(2\)\.pdf"/,
  );
  expect(files.has(`${folder}/justificacion/factura (2).pdf`)).toBe(true);
});
