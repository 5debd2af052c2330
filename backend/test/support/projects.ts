import { publishedConvocatoria, type TestConvocatoria } from './convocatorias.js';
import { bodyOf, type Person } from './http.js';
import type { TestPortal } from './portal.js';
import { content, PDF } from './samples.js';

export interface TestProject {
  id: number;
  url: string;
  convocatoria: TestConvocatoria;
  owner: Person;
}

export type CompleteProject = TestProject & { fileId: number; fileUrl: string };

/** With no call or no owner, the project gets a new one. */
export interface ProjectOptions {
  convocatoria?: TestConvocatoria;
  owner?: Person;
  /** What differs from the sample content. */
  changes?: object;
}

export async function emptyDraft(
  portal: TestPortal,
  options: ProjectOptions = {},
): Promise<TestProject> {
  const convocatoria = options.convocatoria ?? (await publishedConvocatoria(portal));
  const owner = options.owner ?? (await portal.signedIn('presentador'));
  const { id } = await bodyOf(
    owner.post('/api/proyectos').send({ projectTypeId: convocatoria.typeId }),
  );
  return { id, url: `/api/proyectos/${id}`, convocatoria, owner };
}

export async function completeDraft(
  portal: TestPortal,
  options: ProjectOptions = {},
): Promise<CompleteProject> {
  const project = await emptyDraft(portal, options);
  const { id: fileId } = await bodyOf(upload(project));
  const answers = { ...content().answers, memoria: fileId };
  const changes = { ...content({ centerId: portal.centerId, answers }), ...options.changes };
  await bodyOf(project.owner.patch(project.url).send({ version: 1, ...changes }));
  return { ...project, fileId, fileUrl: `${project.url}/files/${fileId}` };
}

export async function submittedProject(
  portal: TestPortal,
  options?: ProjectOptions,
): Promise<CompleteProject> {
  const project = await completeDraft(portal, options);
  await bodyOf(submit(project));
  return project;
}

export async function admittedProject(
  portal: TestPortal,
  options?: ProjectOptions,
): Promise<CompleteProject> {
  const project = await submittedProject(portal, options);
  await bodyOf(portal.coordinador.post(`${project.url}/admit`));
  return project;
}

/** Saves on top of the latest version. */
export async function save({ owner, url }: TestProject, changes: object) {
  const { version } = await bodyOf(owner.get(url));
  return owner.patch(url).send({ version, ...changes });
}

export function submit({ owner, url }: TestProject, body?: object) {
  return owner.post(`${url}/submit`).send(body);
}

export function upload({ owner, url }: TestProject, name = 'memoria.pdf', bytes: Buffer = PDF) {
  return owner.post(`${url}/files`).attach('file', bytes, name);
}
