import { beforeAll, describe, expect, it } from '@jest/globals';
import { Controller, Get, Module } from '@nestjs/common';
import { APP_GUARD, NestFactory, Reflector } from '@nestjs/core';
import { pino } from 'pino';
import supertest from 'supertest';
import { type Role, ROLES } from '#platform/access/roles';
import { ErrorFilter } from '#platform/http/error.filter';
import { AccessGuard } from '#rbac/access.guard';
import { SettingsService } from '#settings/settings.service';
import { convocatoriaInput } from './support/convocatorias.js';
import { bodyOf, expectRefusal, idsOf, type Person } from './support/http.js';
import { OPERATIONS, pathWith } from './support/operations.js';
import { PUBLIC_URL, usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';
import { EVERY_ROLE, WHO_MAY_CALL } from './support/who-may-call.js';

const portal = usePortal();

/** openapi.yaml gives only the address. An operation with no row in the table lets nobody in. */
const RULES = OPERATIONS.map((operation) => ({
  ...operation,
  callers: WHO_MAY_CALL.find(({ id }) => id === operation.id)?.callers ?? [],
}));

describe('every operation', () => {
  const people = new Map<Role | undefined, Person>();
  beforeAll(async () => {
    for (const role of ROLES) people.set(role, await portal.signedIn(role));
  });

  it.each(RULES.filter(({ callers }) => callers !== 'anyone'))(
    '$id lets in only its roles',
    async (operation) => {
      const { method, callers } = operation;
      const roles = callers === 'account' ? EVERY_ROLE : callers;
      await expectRefusal(portal.anonymous()[method](pathWith(operation)), 401, 'unauthenticated');
      for (const role of ROLES) {
        const person = people.get(role)!;
        // Deleting an account would end a shared session.
        const caller = operation.id === 'deleteAccount' ? await portal.signedIn(role) : person;
        const reply = await caller[method](pathWith(operation));
        if (roles.includes(role)) expect([200, 202, 204, 400, 404]).toContain(reply.status);
        else await expectRefusal(reply, 403, 'forbidden');
      }
    },
  );

  it.each(RULES.filter(({ callers }) => callers === 'anyone'))(
    '$id is open to anyone',
    async (operation) => {
      for (const role of [undefined, ...ROLES]) {
        // Signing out would end the shared sessions.
        const own = role && operation.id === 'logout' && (await portal.signedIn(role));
        const agent = own || people.get(role) || portal.anonymous();
        expect([200, 400, 404]).toContain(
          (await agent[operation.method](pathWith(operation))).status,
        );
      }
    },
  );

  it('has one row in the table, and openapi.yaml describes it as the table does', () => {
    const inOrder = (rows: typeof WHO_MAY_CALL) =>
      rows.map(({ id, callers }) => `${id}: ${[callers].flat().sort().join(' ')}`).sort();
    const described = OPERATIONS.map(({ id, needsSession, roles }) => ({
      id,
      callers: needsSession ? (roles ?? ('account' as const)) : ('anyone' as const),
    }));
    expect(inOrder(described)).toEqual(inOrder(WHO_MAY_CALL));
    expect([...ROLES].sort()).toEqual([...EVERY_ROLE].sort());
  });

  it('changes nothing for a visitante but their own chat, and what is asked of them as a head or a member', () => {
    const writes = RULES.filter(
      ({ method, callers }) => method !== 'get' && callers.includes('visitante'),
    );
    expect(writes.map(({ id }) => id)).toEqual([
      'previewDeadline',
      'askGara',
      'clearChat',
      'answerEndorsement',
    ]);
  });

  it('that the portal serves is in openapi.yaml', async () => {
    const { paths } = await bodyOf(portal.anonymous().get('/api/docs-json'));
    const served = Object.entries<object>(paths).flatMap(([path, item]) =>
      Object.keys(item).map((method) => `${method} ${path}`),
    );
    expect(served.sort()).toEqual(OPERATIONS.map(({ method, path }) => `${method} ${path}`).sort());
    expect((await portal.anonymous().get('/api/docs')).text).toContain('swagger-ui');
  });
});

it('denies a route that declares no rule, even to someone with every role', async () => {
  @Controller('forgotten')
  class ForgottenController {
    @Get()
    read() {
      return 'secret';
    }
  }
  @Module({
    controllers: [ForgottenController],
    providers: [
      {
        provide: APP_GUARD,
        useValue: new AccessGuard(new Reflector(), portal.app.get(SettingsService)),
      },
    ],
  })
  class ForgetfulModule {}

  const app = await NestFactory.create(ForgetfulModule, { logger: false });
  app
    .useGlobalFilters(new ErrorFilter(pino({ level: 'error' })))
    .use((request, _response, next) => {
      request.user = { userId: 1, activeRoles: ROLES };
      next();
    });
  await app.listen(0, '127.0.0.1');
  const reply = await supertest(await app.getUrl()).get('/forgotten');
  await app.close();
  await expectRefusal(reply, 403, 'forbidden');
});

describe('the active role', () => {
  it('narrows what a person with several may do and see', async () => {
    const project = await submittedProject(portal);
    const person = await portal.signedIn(['coordinador', 'presentador']);
    const as = (role: string, url: string) => person.get(url).set('X-Active-Role', role);
    expect(await idsOf(person.get('/api/proyectos'))).toContain(project.id);
    expect(await idsOf(as('coordinador', '/api/proyectos'))).toContain(project.id);
    expect(await idsOf(as('presentador', '/api/proyectos'))).toEqual([]);
    await expectRefusal(as('presentador', '/api/users'), 403, 'forbidden');
    await expectRefusal(person.get(`${project.fileUrl}?role=presentador`), 404, 'not_found');
    await bodyOf(person.get(`${project.fileUrl}?role=coordinador`));
  });

  it.each(['administrador', 'inventado'])(
    'cannot be %s, except on the own account',
    async (role) => {
      const as = (url: string) => portal.coordinador.get(url).set('X-Active-Role', role);
      await expectRefusal(as('/api/proyectos'), 403, 'role_not_held');
      expect((await bodyOf(as('/api/user'))).roles).toEqual(['coordinador']);
    },
  );

  it('stops counting on the request after it is taken away', async () => {
    const person = await portal.signedIn('coordinador');
    await bodyOf(person.get('/api/users'));
    await portal.database.query('UPDATE role_assignment SET is_active = false WHERE user_id = $1', [
      person.id,
    ]);
    await expectRefusal(person.get('/api/users'), 403, 'forbidden');
  });
});

describe('a write', () => {
  const create = (headers: object) =>
    portal.administrador.post('/api/convocatorias').set(headers).send(convocatoriaInput());

  it.each([
    { 'Sec-Fetch-Site': 'cross-site' },
    { 'Sec-Fetch-Site': 'same-site' },
    { Origin: 'http://otro.test' },
    { Origin: 'null' },
  ])('is refused with %j', async (headers) => {
    await expectRefusal(create(headers), 403, 'cross_site');
  });

  it('is taken from the portal, under its public address or the one in use', async () => {
    for (const headers of [
      { 'Sec-Fetch-Site': 'same-origin' },
      { Origin: PUBLIC_URL },
      { Origin: portal.url },
    ]) {
      expect((await create(headers)).status).toBe(201);
    }
  });
});

it('sends headers that keep replies out of caches and foreign scripts out of pages', async () => {
  const { headers } = await portal.anonymous().get('/api/health');
  expect(headers['cache-control']).toBe('no-store');
  expect(headers['content-security-policy']).toContain("script-src 'self';");
  expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests');
});
