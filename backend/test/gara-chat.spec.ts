import type { IncomingMessage } from 'node:http';
import { describe, expect, it } from '@jest/globals';
import { ChatService } from '#gara/chat/chat.service';
import { draftConvocatoria, publishedConvocatoria } from './support/convocatorias.js';
import { eventually } from './support/eventually.js';
import {
  ask,
  ASSISTANT,
  configure,
  historyOf,
  keyOf,
  REVIEWER,
  useGaraPortal,
  userOf,
  withKey,
} from './support/gara.js';
import { bodyOf, expectRefusal, type Person } from './support/http.js';
import { completeDraft } from './support/projects.js';
import { PDF } from './support/samples.js';
import { sampleBasesPdf } from '#demo/sample-bases';

const portal = useGaraPortal();
const { ai } = portal;

const NETWORK = { providers: [{ provider: 'gemini', apiKey: keyOf('la-red') }] };
const statusOf = async (person: Person) => (await bodyOf(person.get('/api/gara/status'))).inUse;
const clear = (person: Person, profileId = ASSISTANT) =>
  person.post('/api/gara/chat/clear').send({ profileId });

/** Gathers a streamed reply's lines as they come. */
function stream(person: Person) {
  const lines: any[] = [];
  let hangUp = () => {};
  const done = person
    .post('/api/gara/chat')
    .send({ message: 'Hola', profileId: ASSISTANT, stream: true })
    .buffer()
    .parse((reply, end) => {
      const response = reply as unknown as IncomingMessage;
      hangUp = () => response.destroy();
      response.on('data', (chunk) =>
        lines.push(
          ...String(chunk)
            .trim()
            .split('\n')
            .map((line) => JSON.parse(line)),
        ),
      );
      response.on('close', () => end(null, null));
    })
    .catch(() => undefined);
  return { lines, done, hangUp: () => hangUp() };
}

describe('a conversation', () => {
  it('belongs to one user and one profile, and clearing it leaves the others', async () => {
    const [one, other] = [await userOf(portal), await userOf(portal)];
    for (const [person, profileId] of [
      [one, ASSISTANT],
      [one, REVIEWER],
      [other, ASSISTANT],
    ] as const)
      await bodyOf(ask(person, `Soy ${person.username}`, profileId));
    expect(await historyOf(one)).toMatchObject([
      { role: 'user', content: `Soy ${one.username}` },
      { role: 'assistant', content: 'Hola.' },
    ]);
    expect((await clear(one)).status).toBe(204);
    const left = [await historyOf(one), await historyOf(one, REVIEWER), await historyOf(other)];
    expect(left.map(({ length }) => length)).toEqual([0, 2, 2]);
  });

  it('is recalled to the model only under the role in which it was held', async () => {
    const person = await userOf(portal, 'openai', ['coordinador', 'evaluador']);
    for (const [role, message] of [
      ['coordinador', 'Uno'],
      ['evaluador', 'Dos'],
      ['coordinador', 'Tres'],
    ])
      await bodyOf(ask(person, message).set('X-Active-Role', role));
    const said = ai.received.map(({ body }) =>
      body.messages.slice(1).map(({ content }) => content),
    );
    expect(said).toEqual([['Uno'], ['Dos'], ['Uno', 'Hola.', 'Tres']]);
  });

  it('refuses an empty or long message and an unknown profile, and stores none', async () => {
    const person = await userOf(portal);
    await expectRefusal(ask(person, ' \n '), 400, 'invalid_input');
    const { message } = await expectRefusal(ask(person, 'a'.repeat(4001)), 400, 'invalid_input');
    expect(message).toContain('4.000');
    await expectRefusal(ask(person, 'Hola', 999), 404, 'not_found');
    await expectRefusal(clear(person, 999), 404, 'not_found');
    await expectRefusal(person.get('/api/gara/chat/messages?profileId=999'), 404, 'not_found');
    expect([await historyOf(person), ai.received]).toEqual([[], []]);
  });

  it('goes with the account', async () => {
    const person = await userOf(portal);
    await bodyOf(ask(person, 'Una confidencia'));
    await bodyOf(person.delete('/api/users/profile'));
    expect(await portal.dump()).not.toContain('Una confidencia');
  });
});

describe('a streamed reply', () => {
  it('comes in pieces between the stored question and the stored reply', async () => {
    const person = await userOf(portal);
    ai.will({ say: ['Buenos ', 'días.'] });
    const { lines, done } = stream(person);
    await done;
    const [question, reply] = await historyOf(person);
    expect(lines).toEqual([
      { stored: question },
      { text: 'Buenos ' },
      { text: 'días.' },
      { stored: reply },
    ]);
  });

  it.each(['the reader hangs up', 'the portal shuts down'])(
    'keeps its start when %s',
    async (cause) => {
      const person = await userOf(portal);
      ai.will({ say: ['Empiezo'], end: 'stall' });
      const { lines, hangUp } = stream(person);
      await eventually(() => expect(lines[1]).toEqual({ text: 'Empiezo' }));
      if (cause === 'the reader hangs up') hangUp();
      else await portal.app.get(ChatService).beforeApplicationShutdown();
      await ai.received[0].closed;
      await eventually(async () =>
        expect((await historyOf(person))[1]).toMatchObject({
          content: 'Empiezo',
          outcome: 'stopped',
        }),
      );
    },
  );

  it('leaves nothing in a conversation that was cleared meanwhile', async () => {
    const person = await userOf(portal);
    ai.will({ say: ['Empiezo'], end: 'stall' });
    const { lines, done } = stream(person);
    await eventually(() => expect(lines).toHaveLength(2));
    await clear(person);
    await portal.app.get(ChatService).beforeApplicationShutdown();
    await done;
    expect(await historyOf(person)).toEqual([]);
  });
});

describe('the key', () => {
  it("is the user's preferred one, then another of theirs, then the network's", async () => {
    const person = await portal.signedIn('presentador');
    const used = async () => {
      await bodyOf(ask(person));
      const { provider, key } = ai.received.at(-1)!;
      expect(await statusOf(person)).toMatchObject({ provider });
      return key;
    };
    await bodyOf(configure(portal, NETWORK));
    expect(await used()).toBe(keyOf('la-red'));
    await withKey(await withKey(person, 'openai'), 'deepseek');
    await bodyOf(person.post('/api/user/settings').send({ preferredModel: 'deepseek' }));
    expect(await used()).toBe(keyOf('deepseek'));
    await bodyOf(
      configure(portal, {
        providers: [
          { provider: 'deepseek', enabled: false },
          { provider: 'openai', model: 'gpt-7' },
        ],
      }),
    );
    expect(await used()).toBe(keyOf('openai'));
    expect(ai.received.at(-1)!.body.model).toBe('gpt-7');
    const test = await bodyOf(
      person.post('/api/gara/connection-test').send({ provider: 'deepseek' }),
    );
    expect([test.ok, ai.received.length]).toEqual([false, 3]);
  });

  it('of the network is stored encrypted, kept by an empty field and removed by null', async () => {
    const hasKey = async (apiKey: unknown) => {
      const reply = await bodyOf(
        configure(portal, { providers: [{ provider: 'gemini', apiKey }] }),
      );
      expect(JSON.stringify(reply) + (await portal.dump())).not.toContain(keyOf('la-red'));
      return reply.providers.find(({ provider }) => provider === 'gemini').hasKey;
    };
    expect([await hasKey(keyOf('la-red')), await hasKey(''), await hasKey(undefined)]).toEqual([
      true,
      true,
      true,
    ]);
    ai.will({ status: 403 });
    const test = portal.administrador.post('/api/gara/settings/connection-test');
    expect((await bodyOf(test.send({ provider: 'gemini' }))).message).toContain(
      'no acepta la clave de la red',
    );
    expect(await hasKey(null)).toBe(false);
  });

  it.each([
    { apiKey: 'con espacios' },
    { apiKey: 'eñe' },
    { model: '../files' },
    { model: 'a?key=1' },
  ])('and the model refuse %j', (change) =>
    expectRefusal(
      configure(portal, { providers: [{ provider: 'gemini', ...change }] }),
      400,
      'invalid_input',
    ),
  );

  it('of the network serves a daily allowance, which clearing does not renew', async () => {
    await bodyOf(configure(portal, { ...NETWORK, dailyAllowance: 3 }));
    const person = await portal.signedIn('presentador');
    ai.will({ status: 402 }, { say: ['Sí.'] });
    await bodyOf(ask(person));
    expect((await statusOf(person)).requestsLeft).toBe(3);

    const replies = await Promise.all([1, 2, 3, 4, 5].map(() => bodyOf(ask(person))));
    expect(replies.filter(({ outcome }) => outcome === 'answered')).toHaveLength(3);
    await clear(person);
    expect((await bodyOf(ask(person))).content).toMatch(
      /^Hoy no te quedan[^]*Resultados de búsqueda/,
    );
    expect(ai.received).toHaveLength(4);

    await portal.travelTo('2026-03-03T00:00:01Z');
    expect((await bodyOf(ask(person))).outcome).toBe('answered');
    await bodyOf(configure(portal, { dailyAllowance: 0 }));
    expect((await bodyOf(ask(await portal.signedIn('presentador')))).outcome).toBe('searched');
    expect((await bodyOf(ask(await userOf(portal)))).outcome).toBe('answered');
  });
});

describe('the sources', () => {
  it('answer with no key, beside the next deadlines, and keep titles as text', async () => {
    const convocatoria = await publishedConvocatoria(portal, {
      bases: '## Drones\n\nLos drones necesitan un seguro.',
    });
    const { owner, id } = await completeDraft(portal, {
      convocatoria,
      changes: { title: '[Gana](//x.test) *ya*' },
    });
    const { content, outcome } = await bodyOf(ask(owner, '¿hay que asegurar un dron?'));
    expect([outcome, ai.received]).toEqual(['searched', []]);
    expect(content).toMatch(/^\*\*API no configurada[^]*### Resultados de búsqueda/);
    expect(content).toContain(
      `[Innovación 2026 › Drones](/convocatorias?ver=${convocatoria.id})\n\n> Los drones necesitan un seguro.`,
    );
    expect(content).toContain(
      String.raw`[Borrador sin presentar: \[Gana\](//x.test) \*ya\*](/proyectos/${id}/edit). 15 de marzo de 2026, 23:59 (hora canaria); quedan 13 días.`,
    );
  });

  it("say, with no key, what the user's own draft lacks", async () => {
    const { owner, id } = await completeDraft(portal, { changes: { answers: { resumen: '' } } });
    const replyTo = async (person: Person, words: string) =>
      (await bodyOf(ask(person, words))).content;
    const gap = `(/proyectos/${id}/edit?apartado=field:resumen)`;
    expect(await replyTo(owner, '¿Qué me falta?')).toContain(gap);
    expect(await replyTo(owner, '¿Cuándo se cierra?')).not.toContain(gap);
    expect(await replyTo(portal.coordinador, '¿Qué me falta?')).not.toContain('Tu borrador');
  });

  it("include a PDF's text, by page, for as long as the call has it", async () => {
    const convocatoria = await publishedConvocatoria(portal, { title: 'Robótica marina' });
    const attach = (bytes: Buffer) =>
      bodyOf(
        portal.administrador
          .post(`${convocatoria.url}/files?kind=bases`)
          .attach('file', bytes, 'Bases.pdf'),
      );
    const { id } = await attach(await sampleBasesPdf());
    await attach(PDF);
    const person = await userOf(portal);
    const question = 'En robótica marina, ¿qué logotipo llevan los carteles?';
    ai.will({ say: ['El de la red [1], no otro [40].'] });
    expect((await bodyOf(ask(person, question))).citations).toEqual([
      {
        number: 1,
        title: 'Robótica marina, Bases.pdf › Artículo 8. Publicidad',
        path: `${convocatoria.url}/files/${id}#page=1`,
      },
    ]);
    expect(ai.received[0].body.messages[0].content).toContain('llevan el logotipo de la red');

    await bodyOf(portal.administrador.delete(`${convocatoria.url}/files/${id}`));
    await bodyOf(ask(person, question));
    expect(ai.received[1].body.messages[0].content).not.toContain('llevan el logotipo de la red');
  });

  it('are those of the call on screen, if the user may see its page', async () => {
    const [one, other] = [await completeDraft(portal), await completeDraft(portal)];
    await withKey(one.owner);
    const prompt = async (page: string) => {
      await bodyOf(
        one.owner
          .post('/api/gara/chat')
          .send({ message: '¿Cuándo cierra?', profileId: ASSISTANT, page }),
      );
      return ai.received.at(-1)!.body.messages[0].content;
    };
    expect(await prompt(`/proyectos/${one.id}/edit`)).toContain(
      `convocatoria ${one.convocatoria.id} y del proyecto ${one.id}.`,
    );
    for (const page of [
      `/proyectos/${other.id}`,
      '/evaluations/1',
      '/subsanaciones/1',
      '/convocatorias/999',
      '/chat',
    ])
      expect(await prompt(page)).not.toContain('Tiene abierta');
    const page = `/convocatorias?ver=${other.convocatoria.id}`;
    const { content } = await bodyOf(
      portal.coordinador
        .post('/api/gara/chat')
        .send({ message: 'crédito total', profileId: ASSISTANT, page }),
    );
    expect([...new Set(content.match(/\/convocatorias\?ver=\d+/g))]).toEqual([page]);
  });

  it('leave out a draft call, for all but those who set it up', async () => {
    await draftConvocatoria(portal, {
      title: 'Plan reservado',
      bases: 'Habrá submarinos amarillos.',
    });
    const found = async (person: Person) =>
      (await bodyOf(ask(person, 'submarinos del plan reservado'))).content.includes('amarillos');
    const people = [portal.administrador, portal.coordinador, await portal.signedIn('visitante')];
    expect(await Promise.all(people.map(found))).toEqual([true, false, false]);
  });

  it.each(['de la', "':*&|!\\", '🙂'])('say so when «%s» finds nothing', async (words) => {
    expect((await bodyOf(ask(portal.coordinador, words))).content).toContain('Prueba con otras');
  });
});

it("lets an administrador add, edit and delete profiles, but not the portal's own", async () => {
  const { administrador } = portal;
  const person = await userOf(portal);
  const input = { name: 'Cuentas', description: '', instructions: 'Habla de facturas.' };
  const { id } = await bodyOf(
    administrador.post('/api/gara/profiles').send({ ...input, type: 'asistente' }),
  );
  const url = `/api/gara/profiles/${id}`;
  await bodyOf(administrador.put(url).send({ ...input, instructions: 'Habla de topes.' }));
  const types = (await bodyOf(person.get('/api/gara/profiles'))).map(({ type }) => type);
  expect(types).toEqual(['asistente', 'revisor', 'tematico']);
  await bodyOf(ask(person, 'Hola', id));
  expect(ai.received[0].body.messages[0].content).toMatch(/^Eres Cuentas[^]*Habla de topes/);

  await expectRefusal(administrador.put(url).send({ ...input, name: ' ' }), 400, 'invalid_input');
  await expectRefusal(
    administrador.delete(`/api/gara/profiles/${ASSISTANT}`),
    409,
    'profile_in_use',
  );
  await bodyOf(administrador.delete(url));
  await expectRefusal(ask(person, 'Hola', id), 404, 'not_found');
});
