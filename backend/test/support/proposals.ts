import { closeConvocatoria } from './convocatorias.js';
import { bodyOf } from './http.js';
import type { TestPortal } from './portal.js';
import type { TestProject } from './projects.js';
import { propose, quickConvocatoria, rankedProjects } from './resolution.js';

export function proposalsOn(portal: TestPortal) {
  /** A closed call of 10.000 € whose projects, in order of merit, ask for so many euros. */
  async function ranked(euros: number[], changes: object = {}) {
    const convocatoria = await quickConvocatoria(portal, {
      credit: 1_000_000,
      allocationRule: 'detener',
      ...changes,
    });
    const projects = await rankedProjects(portal, convocatoria, euros);
    await closeConvocatoria(portal, convocatoria);
    const awarded = async () =>
      (await bodyOf(portal.coordinador.get(`${convocatoria.url}/ranking`))).items.map((item) => [
        item.outcome,
        item.awarded,
      ]);
    return { convocatoria, projects, awarded };
  }

  const decide = (project: TestProject, euros: number, more: object = {}) =>
    bodyOf(propose(portal.coordinador, project, euros * 100, more));

  return { ranked, decide };
}
