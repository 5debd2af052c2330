import { expect, it } from '@jest/globals';
import { textOf } from './support/downloads.js';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';
import { save, submit, submittedProject } from './support/projects.js';
import { accept, justify, resolvedProjects } from './support/resolution.js';

const portal = usePortal();

async function caveatsOf(table: string, column: string, projectId: number) {
  const rows = await portal.database.query(
    `SELECT ${column} AS code FROM ${table} WHERE project_id = $1 ORDER BY id`,
    [projectId],
  );
  const replies = rows.map(({ code }) => bodyOf(portal.anonymous().get(`/api/documents/${code}`)));
  return (await Promise.all(replies)).map(({ caveat }) => caveat);
}

it('says at the check of a receipt that its version was replaced, or its project withdrawn', async () => {
  const project = await submittedProject(portal);
  const caveats = () => caveatsOf('project_version', 'receipt_code', project.id);
  await bodyOf(save(project, { title: 'Otro título' }));
  await bodyOf(submit(project));
  expect(await caveats()).toEqual([expect.stringContaining('por la versión 2'), null]);
  await bodyOf(project.owner.post(`${project.url}/withdraw`));
  expect(await caveats()).toEqual(Array(2).fill(expect.stringContaining('se retiró')));
});

it('says of a final report, at its check and on its receipt, that a rectification voided it', async () => {
  const [project] = await resolvedProjects(portal, [5000]);
  const caveats = () => caveatsOf('filing', 'verification_code', project.id);
  await bodyOf(accept(project));
  const { receipts } = await justify(project, 4000);
  expect(await caveats()).toEqual([null]);

  const rectification = { outcome: 'denegado', reason: 'Doble financiación' };
  await bodyOf(portal.coordinador.post(`${project.url}/rectify`).send(rectification));
  const [caveat] = await caveats();
  expect(caveat).toContain('se rectificó');
  expect(await textOf(project.owner.get(`${project.url}/filings/${receipts[0].id}`))).toContain(
    caveat,
  );
});
