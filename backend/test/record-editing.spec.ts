import { describe, expect, it } from '@jest/globals';
import { AuditEntry } from '#model/audit/audit-entry.entity';
import { requireFamilies } from '#model/master-records/references';
import { createCode, updateUser } from './support/accounts.js';
import { eventually } from './support/eventually.js';
import { bodyOf, expectRefusal, idsOf } from './support/http.js';
import { NOW, usePortal } from './support/portal.js';
import { emptyDraft } from './support/projects.js';

const portal = usePortal();

const create = async (path: string, body: object): Promise<number> =>
  (await bodyOf(portal.administrador.post(`/api/${path}`).send(body))).id;
const remove = async (path: string, id: number): Promise<string> =>
  (await bodyOf(portal.administrador.delete(`/api/${path}/${id}`))).outcome;
const offered = async (path: string, id: number) =>
  (await bodyOf(portal.coordinador.get(`/api/${path}`))).find((record) => record.id === id);

describe.each([
  ['center', 'educational-centers', { code: '01000001', name: 'IES Uno' }, 'name', 'code'],
  ['family', 'professional-families', { code: 'NUE', name: 'Nueva' }, 'name', 'code'],
  [
    'reason',
    'reasons',
    { kind: 'exclusion', code: 'E90', title: 'Otro', text: 'Texto.' },
    'title',
    'code',
  ],
  ['calendar', 'calendars', { name: 'Aragón' }, 'name', 'name'],
])('a %s', (kind, path, input, label, unique) => {
  const put = (id: number, changes: object) =>
    portal.administrador.put(`/api/${path}/${id}`).send({ ...input, ...changes });

  it('is created, changed, deactivated, reactivated and deleted, each with its entry', async () => {
    const id = await create(path, input);
    expect(await offered(path, id)).toMatchObject(input);
    await bodyOf(put(id, {}));
    await bodyOf(put(id, { [label]: '  Con  otro\nnombre ' }));
    expect((await offered(path, id))[label]).toBe('Con otro nombre');
    await bodyOf(put(id, { [label]: 'Con otro nombre', isActive: false }));
    expect(await offered(path, id)).toBeUndefined();
    await bodyOf(put(id, { [label]: 'Con otro nombre', isActive: true }));
    expect(await offered(path, id)).toBeDefined();
    expect(await remove(path, id)).toBe('deleted');
    await expectRefusal(put(id, {}), 404, 'not_found');

    const entries = await portal.database.query(
      'SELECT action, actor_id, note FROM audit_entry WHERE action LIKE $1 AND subject_id = $2 ORDER BY id',
      [`${kind}.%`, id],
    );
    expect(entries).toEqual(
      ['create', 'update', 'deactivate', 'reactivate', 'delete'].map((verb) => ({
        action: `${kind}.${verb}`,
        actor_id: portal.administrador.id,
        note: expect.stringContaining(verb === 'create' ? input[label] : 'Con otro nombre'),
      })),
    );
  });

  it(`cannot repeat another's ${unique}, or take a value of the wrong kind`, async () => {
    const id = await create(path, input);
    const again = portal.administrador
      .post(`/api/${path}`)
      .send({ ...input, [unique]: input[unique].toLowerCase() });
    expect((await expectRefusal(again, 409, `${unique}_taken`)).fields).toHaveProperty(unique);
    const other = await create(path, { ...input, [unique]: 'X2' });
    await expectRefusal(put(other, {}), 409, `${unique}_taken`);
    for (const field of Object.keys(input)) {
      for (const value of [null, 7, ' \u200b', 'a'.repeat(2001), ['a']]) {
        expect(
          (await expectRefusal(put(id, { [field]: value }), 400, 'invalid_input')).fields,
        ).toHaveProperty(field);
      }
    }
  });
});

describe('a record in use', () => {
  let records = 0;
  const fresh = (path: string) =>
    create(path, { code: `U${++records}`, name: `En uso ${records}` });
  const saveDraft = async (changes: object) => {
    const { owner, url } = await emptyDraft(portal);
    await bodyOf(owner.patch(url).send({ version: 1, ...changes }));
  };

  it.each<[string, string, (id: number) => Promise<unknown>]>([
    ['educational-centers', 'an account', (id) => portal.signedIn('presentador', id)],
    [
      'educational-centers',
      'a code',
      (id) => bodyOf(createCode(portal.coordinador, { educationalCenterId: id })),
    ],
    ['educational-centers', 'a draft', (id) => saveDraft({ centerId: id })],
    [
      'educational-centers',
      'someone who has left',
      async (id) =>
        bodyOf(
          updateUser(portal.coordinador, await portal.signedIn('evaluador', id), {
            educationalCenterId: null,
          }),
        ),
    ],
    ['professional-families', 'a draft', (id) => saveDraft({ familyIds: [id] })],
    [
      'professional-families',
      'an evaluator',
      async (id) =>
        bodyOf(
          updateUser(portal.coordinador, await portal.signedIn('evaluador'), {
            expertiseFamilyIds: [id],
          }),
        ),
    ],
  ])('of %s, by %s, is deactivated and keeps its name', async (path, _by, use) => {
    const id = await fresh(path);
    const { name } = await offered(path, id);
    await use(id);
    expect(await remove(path, id)).toBe('deactivated');
    expect(await offered(path, id)).toBeUndefined();
    const { centers, families } = await bodyOf(portal.coordinador.get('/api/inactive-records'));
    expect(path === 'educational-centers' ? centers : families).toContainEqual({ id, name });
  });

  it('is marked so for an administrador only, who can list the inactive centres', async () => {
    const id = await fresh('educational-centers');
    const person = await portal.signedIn('presentador', id);
    await remove('educational-centers', id);
    const url = `/api/educational-centers/search?q=U${records}`;
    expect((await bodyOf(portal.administrador.get(`${url}&isActive=false`))).items).toMatchObject([
      { id, inUse: true },
    ]);
    expect(await idsOf(portal.administrador.get(`${url}&isActive=true`))).toEqual([]);
    expect((await bodyOf(person.get(url))).items).toMatchObject([{ id, inUse: false }]);
  });

  it('is not deleted under someone who is choosing it', async () => {
    const id = await fresh('professional-families');
    let removal;
    await portal.database.transaction(async (tx) => {
      await requireFamilies(tx, 'familyIds', id);
      removal = remove('professional-families', id);
      await eventually(async () =>
        expect(
          await portal.database.query(
            `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
          ),
        ).toHaveLength(1),
      );
      await tx.query('UPDATE app_user SET expertise_family_ids = $1 WHERE id = $2', [
        [id],
        portal.coordinador.id,
      ]);
    });
    expect(await removal).toBe('deactivated');
  });
});

describe('the reasons', () => {
  it.each(['subsanacion', 'exclusion'])(
    'of %s are shipped, and an evaluador reads them',
    async (kind) => {
      const reasons = await bodyOf(
        (await portal.signedIn('evaluador')).get(`/api/reasons?kind=${kind}`),
      );
      expect(reasons.length).toBeGreaterThanOrEqual(6);
      expect(new Set(reasons.map((reason) => reason.kind))).toEqual(new Set([kind]));
    },
  );

  it('refuse an unknown kind', async () => {
    await expectRefusal(portal.coordinador.get('/api/reasons?kind=otro'), 400, 'invalid_input');
  });

  it('are in use once an audit entry cites them', async () => {
    const [cited, other] = await bodyOf(portal.coordinador.get('/api/reasons?kind=subsanacion'));
    for (const reasonIds of [[cited.id], null, [`${other.id}`]]) {
      await portal.database.manager.insert(AuditEntry, {
        at: new Date(NOW),
        action: 'subsanacion.request',
        details: { reasonIds } as object,
      });
    }
    expect(await remove('reasons', cited.id)).toBe('deactivated');
    expect(await remove('reasons', other.id)).toBe('deleted');
    expect(await bodyOf(portal.administrador.get('/api/reasons/all'))).toContainEqual({
      ...cited,
      isActive: false,
      inUse: true,
      stamp: expect.any(String),
    });
  });
});

it('says in words that a family has the code already', async () => {
  const again = portal.administrador
    .post('/api/professional-families')
    .send({ code: 'IFC', name: 'Otra' });
  expect((await expectRefusal(again, 409, 'code_taken')).fields).toEqual({
    code: 'Ya hay una familia con ese código.',
  });
});
