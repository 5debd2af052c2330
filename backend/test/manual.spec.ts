import fs from 'node:fs';
import { expect, it } from '@jest/globals';
import { ROLES } from '#platform/access/roles';
import { folded } from '#platform/text/spanish';
import { bodyOf } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal();

const guides = () => bodyOf(portal.coordinador.get('/api/manual'));
const search = async (q: string, by = portal.coordinador) =>
  bodyOf(by.get('/api/manual/search').query({ q }));
const placeOf = ({ guideId, sectionId }: any) => `${guideId}#${sectionId}`;

it('serves every guide of the manual, and each role has one of its own', async () => {
  const all = await guides();
  const files = fs.readdirSync(new URL('../../docs/manual', import.meta.url));
  expect([...all.map(({ id }) => `${id}.md`), 'README.md'].sort()).toEqual(files.sort());
  for (const role of ROLES)
    expect(all.filter(({ roles }) => roles.includes(role)).length).toBeGreaterThan(1);
});

it("has every section that the guides and the portal's pages link to", async () => {
  const all = await guides();
  const places = all.flatMap(({ id, sections }) => [
    id,
    ...sections.map((section) => `${id}#${section.id}`),
  ]);
  const texts = all.flatMap(({ sections }) => sections.map(({ text }) => text)).join();
  const fromGuides = [...texts.matchAll(/\]\((.+?)\)/g)].map(([, href]) =>
    folded(href).replace('.md', ''),
  );
  const source = fs.readFileSync(
    new URL('../../frontend/src/lib/manual-links.ts', import.meta.url),
    'utf8',
  );
  const fromPages = [...source.split('const READERS')[0].matchAll(/[:=] '([a-z][\w#-]+)'/g)].map(
    ([, place]) => place,
  );
  expect(fromGuides.length).toBeGreaterThan(10);
  expect(fromPages.length).toBeGreaterThan(50);
  expect([...fromGuides, ...fromPages].filter((place) => !places.includes(place))).toEqual([]);
});

it.each([
  ['olvide la CONTRASENA', 'cuenta#si-olvidas-la-contrasena'],
  ['exportación del expediente', 'archivos#exportar-un-expediente'],
  ['responder alegacion', 'resolucion#responder-a-las-alegaciones'],
  ['asignar evalua', 'coordinador#asignar-evaluadores'],
])('finds «%s», whatever its accents and endings', async (words, place) => {
  expect(placeOf((await search(words))[0])).toBe(place);
});

it("puts the reader's own guides first, and quotes the passage in plain text", async () => {
  const [[own], [staffs]] = [
    await search('alegaciones', await portal.signedIn('presentador')),
    await search('alegaciones'),
  ];
  expect([own.guideId, staffs.guideId]).toEqual(['resultado', 'resolucion']);
  expect(own.excerpt).toMatch(/^[^*[]*alegaci[^*[]*$/i);
});

it.each(['', 'de la', 'zzzz', "':*&|!\\"])('finds nothing for «%s»', async (words) => {
  expect(await search(words)).toEqual([]);
});
