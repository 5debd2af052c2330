import { describe, expect, it } from '@jest/globals';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { proposalsOn } from './support/proposals.js';
import {
  offer,
  propose,
  publish,
  quickConvocatoria,
  rankedProjects,
  renounce,
  resolve,
} from './support/resolution.js';

const portal = usePortal();
const { ranked, decide } = proposalsOn(portal);

describe('prorrata', () => {
  it('shares 10.000 € over 7.000, 5.000 and 3.000,01 €, and then what one of them gives up', async () => {
    const { convocatoria, projects } = await ranked([7000, 5000, 4000], {
      allocationRule: 'prorrata',
    });
    await bodyOf(propose(portal.coordinador, projects[2], 300_001));
    const { content } = await resolve(portal, convocatoria);
    expect(content.rows.map(({ awarded }) => awarded)).toEqual([466_666, 333_333, 200_001]);
    await bodyOf(renounce(projects[2]));
    const { items } = await bodyOf(offer(portal, convocatoria));
    expect(items.map(({ amount }) => amount)).toEqual([583_333, 416_667, 0]);
  });

  it('can be tried on a call that has another rule', async () => {
    const { convocatoria } = await ranked([9000, 6000]);
    const { items } = await bodyOf(
      portal.coordinador.get(`${convocatoria.url}/ranking?rule=prorrata`),
    );
    expect(items.map(({ awarded }) => awarded)).toEqual([600_000, 400_000]);
  });
});

describe('recording it', () => {
  it('refuses more than is eligible, and a missing reason', async () => {
    const {
      projects: [project],
    } = await ranked([7000]);
    const refusal = await expectRefusal(
      propose(portal.coordinador, project, 700_001),
      400,
      'invalid_input',
    );
    expect(refusal.fields.amount).toMatch(/7\.000,00/);
    await expectRefusal(
      propose(portal.coordinador, project, 100, { reason: ' ' }),
      400,
      'invalid_input',
    );
    await expectRefusal(propose(portal.coordinador, project, -1), 400, 'invalid_input');
  });

  it('keeps conditions that are left out, records a repeat once, and refuses a stale screen', async () => {
    const {
      projects: [project],
    } = await ranked([7000]);
    const { stamp: seen } = await decide(project, 3000, { conditions: 'Publicar la guía.' });
    for (let times = 0; times < 2; times += 1)
      expect(
        (await bodyOf(propose(portal.coordinador, project, 200_000).query({ seen }))).conditions,
      ).toBe('Publicar la guía.');
    await expectRefusal(
      propose(portal.administrador, project, 100_000).query({ seen }),
      409,
      'stale_version',
    );
    await expectRefusal(
      portal.administrador.delete(`${project.url}/proposed-award`).query({ seen }),
      409,
      'stale_version',
    );
    const history = await bodyOf(portal.coordinador.get(`${project.url}/history`));
    expect(history.filter(({ note }) => note?.includes('Ya tiene parte'))).toHaveLength(2);
  });

  it('makes a reviewed list stale, and ends with the resolución', async () => {
    const {
      convocatoria,
      projects: [project],
    } = await ranked([7000]);
    const { content } = await bodyOf(
      portal.coordinador.get(`${convocatoria.url}/publication/preview?kind=provisional`),
    );
    await decide(project, 7000, { conditions: 'Publicar la guía.' });
    await expectRefusal(
      publish(portal.coordinador, convocatoria, 'provisional', { digest: content.digest }),
      409,
      'stale_version',
    );
    await resolve(portal, convocatoria);
    await expectRefusal(propose(portal.coordinador, project, 100), 409, 'invalid_state');
  });

  it('is not for staff who have a project in the running', async () => {
    const convocatoria = await quickConvocatoria(portal);
    const owner = await portal.signedIn(['administrador', 'presentador']);
    const [own] = await rankedProjects(portal, convocatoria, [5000], { owner });
    const [rival] = await rankedProjects(portal, convocatoria, [5000]);
    for (const project of [own, rival])
      await expectRefusal(propose(owner, project, 0), 403, 'own_project');
    await decide(rival, 1000, { reason: 'zqrivalqz' });
    for (const url of [`${rival.url}/history`, '/api/rbac/audit?action=ranking.propose']) {
      expect(JSON.stringify(await bodyOf(portal.administrador.get(url)))).toContain('zqrivalqz');
      expect(JSON.stringify(await bodyOf(owner.get(url)))).not.toContain('zqrivalqz');
    }
  });
});
