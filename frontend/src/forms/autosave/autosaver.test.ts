import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ApiError } from '#api/api-error';
import { Autosaver } from './autosaver';

interface Doc {
  version: number;
  values: Record<string, unknown>;
}

/** Keeps versions as the server does, and can lose a request or its reply. */
function fakeServer() {
  const server = {
    doc: { version: 1, values: { a: 'uno', b: 'dos' } } as Doc,
    faults: [] as ('request' | 'reply' | 'refuse' | undefined)[],
    lastSave: '',
    saves: 0,
    closed: false,
    history: [] as unknown[],
    changeElsewhere(changes: object) {
      server.doc = {
        version: server.doc.version + 1,
        values: { ...server.doc.values, ...changes },
      };
      server.lastSave = '';
    },
    open() {
      const saver = new Autosaver<Doc>(
        {
          valuesOf: (doc) => doc.values,
          save,
          reload: async () => server.doc,
          setAside: async (_doc, values, cause) => server.history.push([cause, values]),
        },
        server.doc,
        'backup',
      );
      saver.start();
      return saver;
    },
  };
  async function save({ version }: Doc, changes: object) {
    server.saves += 1;
    await new Promise((resolve) => setTimeout(resolve, 100));
    const fault = server.faults.shift();
    if (fault === 'request') throw new ApiError(0, 'sin red');
    if (fault === 'refuse') throw new ApiError(400, '', { message: 'No vale.' });
    if (server.closed) throw new ApiError(409, '', { code: 'call_not_open' });
    if (Object.values(changes).includes('prohibido')) throw new ApiError(400, '');
    const digest = JSON.stringify([version, changes]);
    if (digest !== server.lastSave) {
      if (version !== server.doc.version) throw new ApiError(409, '', { code: 'stale_version' });
      server.changeElsewhere(changes);
      server.lastSave = digest;
    }
    if (fault === 'reply') throw new ApiError(0, 'sin red');
    return server.doc;
  }
  return server;
}

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('saves a burst of typing once, and also saves while the typing never pauses', async () => {
  const server = fakeServer();
  const saver = server.open();
  for (const text of ['h', 'ho', 'hola']) saver.set('a', text);
  await wait(1000);
  expect([server.saves, server.doc.values.a]).toEqual([1, 'hola']);
  for (let count = 0; count < 20; count += 1) {
    saver.set('a', `letra ${count}`);
    await wait(300);
  }
  expect(server.doc.values.a).toMatch(/^letra/);
});

it('repeats a save whose reply was lost, and sees no conflict in it', async () => {
  const server = fakeServer();
  server.faults = ['reply'];
  const saver = server.open();
  saver.set('a', 'primero');
  await wait(900);
  saver.set('a', 'primero y segundo');
  await wait(5000);
  expect(server.doc).toEqual({ version: 3, values: { a: 'primero y segundo', b: 'dos' } });
  expect(saver.state.get()).toMatchObject({ edits: {}, conflicts: [], error: undefined });
});

it("merges another window's change to a different field", async () => {
  const server = fakeServer();
  const saver = server.open();
  server.changeElsewhere({ b: 'suyo' });
  saver.set('a', 'mío');
  await wait(2000);
  expect(server.doc.values).toEqual({ a: 'mío', b: 'suyo' });
  expect(saver.state.get().values).toEqual(server.doc.values);
});

it.each([
  ['mine', 'mío'],
  ['theirs', 'suyo'],
] as const)('overwrites nothing in a clash until the user keeps %s', async (keep, kept) => {
  const server = fakeServer();
  const saver = server.open();
  server.changeElsewhere({ a: 'suyo' });
  saver.set('a', 'mío');
  await wait(60_000);
  expect(saver.state.get().conflicts).toEqual([{ key: 'a', mine: 'mío', theirs: 'suyo' }]);
  expect(server.doc.values.a).toBe('suyo');
  saver.resolve('a', keep);
  await wait(1000);
  expect([server.doc.values.a, saver.state.get().values.a]).toEqual([kept, kept]);
});

it('keeps a refused edit without insisting, and recovers it in a new tab', async () => {
  const server = fakeServer();
  server.faults = ['refuse'];
  server.open().set('a', 'no se pierde');
  await wait(60_000);
  expect(server.saves).toBe(1);
  expect(server.open().state.get().values.a).toBe('no se pierde');
  await wait(1000);
  expect(server.doc.values.a).toBe('no se pierde');
  expect(localStorage).toHaveLength(0);
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'ends with what was typed, whatever is lost (seed %i)',
  async (seed) => {
    const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
    const server = fakeServer();
    server.faults = Array.from(
      { length: 30 },
      () => (['request', 'reply', undefined] as const)[random(3)],
    );
    const saver = server.open();
    const typed = { ...server.doc.values };
    for (let count = 0; count < 60; count += 1) {
      const key = ['a', 'b', 'c'][random(3)];
      saver.set(key, (typed[key] = `texto ${random(4)}`));
      await wait(random(1200));
      expect(saver.state.get().values).toEqual(typed);
    }
    await wait(600_000);
    expect(server.doc.values).toEqual(typed);
  },
);

const row = (id: string, text: string, cost = 1) => ({ id, cells: { text, cost } });

async function editListFromBothSides(mine: object[], theirs: object[]) {
  const server = fakeServer();
  server.changeElsewhere({ a: [row('x', 'uno'), row('y', 'dos')] });
  const saver = server.open();
  await wait(0);
  server.changeElsewhere({ a: theirs });
  saver.set('a', mine);
  await wait(2000);
  return { server, saver };
}

it('joins changes to different rows and cells of a list, and asks nothing', async () => {
  const { server, saver } = await editListFromBothSides(
    [row('x', 'mío'), row('y', 'dos'), row('m', 'mi fila')],
    [row('x', 'uno', 5), row('t', 'su fila')],
  );
  expect(saver.state.get()).toMatchObject({ conflicts: [], edits: {} });
  expect(server.doc.values.a).toEqual([
    row('x', 'mío', 5),
    row('t', 'su fila'),
    row('m', 'mi fila'),
  ]);
});

it('keeps a new order together with the other side’s changes', async () => {
  const { server } = await editListFromBothSides(
    [row('y', 'dos'), row('x', 'uno')],
    [row('x', 'suyo'), row('y', 'dos')],
  );
  expect(server.doc.values.a).toEqual([row('y', 'dos'), row('x', 'suyo')]);
});

it.each([
  ['mine', [row('y', 'dos'), row('t', 'su fila'), row('x', 'mío'), row('m', 'mi fila')]],
  ['theirs', [row('y', 'dos'), row('t', 'su fila'), row('m', 'mi fila')]],
] as const)(
  'asks about an edited row that was removed; %s keeps both new rows',
  async (keep, kept) => {
    const { server, saver } = await editListFromBothSides(
      [row('x', 'mío'), row('y', 'dos'), row('m', 'mi fila')],
      [row('y', 'dos'), row('t', 'su fila')],
    );
    expect(saver.state.get().conflicts[0][keep]).toEqual(kept);
    saver.resolve('a', keep);
    await wait(1000);
    expect(server.doc.values.a).toEqual(kept);
  },
);

it("joins two people's paragraphs of one box, and asks nothing", async () => {
  const server = fakeServer();
  server.changeElsewhere({ a: 'Primero.\n\nSegundo.' });
  const saver = server.open();
  server.changeElsewhere({ a: 'Primero.\n\nSegundo. Suyo.' });
  saver.set('a', 'Primero. Mío.\n\nSegundo.');
  await wait(2000);
  expect(server.doc.values.a).toBe('Primero. Mío.\n\nSegundo. Suyo.');
});

it('goes on saving the rest during a clash, and sets aside the text that loses it', async () => {
  const server = fakeServer();
  const saver = server.open();
  server.changeElsewhere({ a: 'suyo' });
  saver.set('a', 'mío');
  saver.set('b', 'otra cosa');
  await wait(2000);
  expect(server.doc.values).toEqual({ a: 'suyo', b: 'otra cosa' });
  saver.resolve('a', 'theirs');
  await wait(1000);
  expect(server.history).toEqual([['clash', { a: 'mío' }]]);
});

it.each([
  ['is over 1 MB', 'x'.repeat(1_100_000)],
  ['the server refuses', 'prohibido'],
])('goes on saving the rest beside a box that %s', async (_name, text) => {
  const server = fakeServer();
  const saver = server.open();
  saver.set('a', text);
  saver.set('b', 'a la vez');
  await wait(2000);
  saver.set('c', 'después');
  await wait(2000);
  expect(server.doc.values).toEqual({ a: 'uno', b: 'a la vez', c: 'después' });
  expect(Object.keys(saver.state.get().refusals)).toEqual(['a']);

  saver.set('a', 'corregido');
  await wait(2000);
  expect([server.doc.values.a, saver.state.get().error]).toEqual(['corregido', undefined]);
});

it('sets aside what is typed after the close', async () => {
  const server = fakeServer();
  server.closed = true;
  const saver = server.open();
  saver.set('a', 'tarde');
  await wait(60_000);
  expect(server.history).toEqual([['unsaved', { a: 'tarde' }]]);
  expect(saver.state.get().refusals.a.setAside).toBe(true);
});

it("loses neither of two tabs' unsaved edits to one box", async () => {
  const server = fakeServer();
  server.changeElsewhere({ a: 'Primero.\n\nSegundo.' });
  server.faults = ['refuse', 'refuse'];
  const tabs = [server.open(), server.open()];
  tabs[0].set('a', 'Primero. Una.\n\nSegundo.');
  tabs[1].set('a', 'Primero.\n\nSegundo. Otra.');
  await wait(2000);
  server.open();
  await wait(2000);
  expect(server.doc.values.a).toBe('Primero. Una.\n\nSegundo. Otra.');
  expect(localStorage).toHaveLength(0);
});

it('recovers the edits that the first release left in the browser', async () => {
  localStorage.setItem('red-fp:backup', JSON.stringify({ a: { value: 'de antes', base: 'uno' } }));
  const server = fakeServer();
  server.open();
  await wait(1000);
  expect(server.doc.values.a).toBe('de antes');
});
