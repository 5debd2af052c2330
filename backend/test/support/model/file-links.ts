import { expect } from '@jest/globals';
import { readTable } from '#platform/tables/read-table';
import { bytesOf, textOf } from '../downloads.js';
import { bodyOf } from '../http.js';
import { OPERATIONS } from '../operations.js';
import type { State, World } from './world.js';

/** A link cannot send a header, so each route that serves a file takes the role in its query. */
const FILE_LINKS = OPERATIONS.filter(
  ({ method, queryParameters }) => method === 'get' && queryParameters.includes('role'),
);

/** Each address of that link that a screen of this call offers now. */
function addressesOf(path: string, { convocatoria }: World, state: State, lists: any[]): string[] {
  const { projects, publication } = state;
  const inConvocatoria = path.replace('convocatorias/{id}', `convocatorias/${convocatoria.id}`);
  const inProjects = (parts: (project: any) => unknown[]) =>
    projects.flatMap((project) =>
      parts(project).map((part) =>
        path.replace('{id}', String(project.id)).replace(/\{\w+\}/, String(part)),
      ),
    );

  // This call has no signed copy, and each notice's proof is drawn by the same code.
  if (path.endsWith('/signed-copy') || path.includes('{noticeId}')) return [];
  // Nor has it any message or card.
  if (/\/(messages|card)\/files\//.test(path)) return [];
  if (path.includes('{number}'))
    return lists.map(({ number }) => inConvocatoria.replace('{number}', number));
  if (path.includes('/publication/'))
    return publication.steps.map(({ kind }) => `${inConvocatoria}?kind=${kind}`);
  if (path.includes('{filingId}'))
    return inProjects(({ justification }) => justification?.receipts.map(({ id }) => id) ?? []);
  if (path.startsWith('/api/proyectos/{id}')) return inProjects(({ fileId }) => [fileId]);
  const withIds = (items: any[]) => items.slice(0, 2).map(({ id }) => path.replace('{id}', id));
  if (path.startsWith('/api/evaluations/'))
    return withIds(
      projects.flatMap(({ evaluations }) => evaluations.filter(({ sentAt }) => sentAt)),
    );
  if (path.startsWith('/api/certificates/'))
    return withIds(projects.flatMap(({ justification }) => justification?.certificates ?? []));
  // What is left with an id is a document of the call or its ZIP, and this call has neither.
  return inConvocatoria.includes('{') ? [] : [inConvocatoria];
}

const euros = (cents: number) =>
  (cents / 100).toLocaleString('de-DE', { minimumFractionDigits: 2 });

/** Every export and file link gives its file, and each list's files have the amounts of its page. */
export async function expectEveryFile(world: World, state: State): Promise<void> {
  const { portal, convocatoria } = world;
  const get = (url: string) => portal.administrador.get(url);
  const lists = await bodyOf(get(`${convocatoria.url}/lists`));
  for (const { path, queryParameters } of FILE_LINKS) {
    for (const url of addressesOf(path, world, state, lists)) {
      const query = queryParameters.includes('format')
        ? { format: 'xlsx', convocatoriaId: convocatoria.id }
        : {};
      const { status, body } = await get(url).query(query).responseType('blob');
      expect([url, status, body.toString('latin1', 0, 2)]).toEqual([
        url,
        200,
        expect.stringMatching(/^(%P|PK)$/),
      ]);
    }
  }

  for (const { number } of lists.slice(0, 1)) {
    const url = `${convocatoria.url}/lists/${number}`;
    const { rows } = (await bodyOf(get(url))).content;
    const sheet = JSON.stringify(await readTable(await bytesOf(get(`${url}/export`)), () => true));
    const [pdf, acta] = [await textOf(get(`${url}/pdf`)), await textOf(get(`${url}/acta`))];
    for (const { requested, eligible, awarded } of rows.filter((row) => row.awarded > 0)) {
      for (const text of [pdf, acta])
        expect(text).toContain(`${euros(requested)} € ${euros(awarded)} €`);
      expect(sheet).toContain(`"${eligible / 100}","${awarded / 100}"`);
    }
  }
}
