import sharp from 'sharp';
import type { TestConvocatoria } from './convocatorias.js';
import { runningProject } from './execution.js';
import { bodyOf, type Person } from './http.js';
import { TestPortal } from './portal.js';
import type { TestProject } from './projects.js';
import type { Pick } from './schema-values.js';

export const OPEN_TO_ALL = { isPublic: true, hasBank: true };

export function setPublicity(
  { administrador }: TestPortal,
  { url }: TestConvocatoria,
  publicity: object,
) {
  return bodyOf(administrador.post(`${url}/publicity`).send({ ...OPEN_TO_ALL, ...publicity }));
}

/** A project that has accepted its award, in a call with a bank. */
export function bankableProject(
  portal: TestPortal,
  content: object = {},
  convocatoria: object = {},
) {
  return runningProject(portal, { content, convocatoria: { ...OPEN_TO_ALL, ...convocatoria } });
}

export function saveCard({ owner, url }: TestProject, changes: object = {}, by: Person = owner) {
  return by
    .put(`${url}/card`)
    .send({ summary: 'Un huerto que se riega solo.', results: '', licence: 'cc-by', ...changes });
}

export const sendCard = ({ owner, url }: TestProject) =>
  owner.post(`${url}/card/send`).send({ consents: true });

export async function publishCard(
  { coordinador }: TestPortal,
  project: TestProject,
  changes: object = {},
) {
  await bodyOf(saveCard(project, changes));
  await bodyOf(sendCard(project));
  return bodyOf(coordinador.post(`${project.url}/card/approve`));
}

export function addToCard(
  { owner, url }: TestProject,
  kind: 'pictures' | 'materials',
  bytes: Buffer,
  name = 'foto.jpg',
  description = 'El huerto',
) {
  return owner
    .post(`${url}/card/${kind}`)
    .field('description', description)
    .attach('file', bytes, name);
}

/** As a phone saves it: lying on its side, and saying who took it and where. */
export function photo(author: string, width = 400, height = 300): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const;
  return sharp({ create: { width, height, channels: 3, background: '#080', noise } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: author }, IFD3: { GPSLatitude: '28/1 7/1 0/1' } })
    .jpeg()
    .toBuffer();
}

export function say(
  by: Person,
  { url }: Pick<TestProject, 'url'>,
  text: string,
  more: object = {},
) {
  return by.post(`${url}/messages`).send({ text, ...more });
}

/** Returns the question's address. */
export async function askOn({ url }: TestConvocatoria, by: Person, text: string): Promise<string> {
  const { items } = await bodyOf(by.post(`${url}/questions`).send({ text }));
  return `${url}/questions/${items.find((question) => question.text === text).id}`;
}

export async function pageAt(portal: TestPortal, path: string): Promise<string> {
  const reply = await portal.anonymous().get(path).responseType('blob');
  if (reply.status !== 200) throw new Error(`${path} answered ${reply.status}`);
  return reply.body.toString();
}
