// The questions and their answers are model-written and model-labelled.
import fs from 'node:fs';
import { beforeAll, expect, it } from '@jest/globals';
import { ask, historyOf } from './support/gara.js';
import { bodyOf, type Person } from './support/http.js';
import { usePortal } from './support/portal.js';

const portal = usePortal({ sample: true });

const QUESTIONS = fs
  .readFileSync(new URL('./support/gara-questions.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

const people: Record<string, Person> = {};

beforeAll(async () => {
  for (const role of ['presentador', 'evaluador', 'coordinador'])
    people[role] = await portal.signIn(role, 'demo-red-fp');
});

/** As the set labels them: `manual: El plazo`, `bases: Objeto`. */
function passagesIn(reply: string): string[] {
  return [...reply.matchAll(/^\[(Manual: )?(?:.+ › )?(.+?)(?: \(\d\))?\]\(/gm)].map(
    ([, manual, title]) => `${manual ? 'manual' : 'bases'}: ${title}`,
  );
}

it("starts with a conversation that cites the teacher's own open call", async () => {
  const [, { content }] = await historyOf(people.presentador);
  expect(content).toContain('Innovación aplicada en el aula y el taller › Importe máximo');
  expect(content).toMatch(/Equipamiento, como máximo 10\.000,00[^]*Tus próximos plazos/);
});

it('has the right passage among the first three, nine times in ten', async () => {
  const missed: string[] = [];
  let first = 0;
  for (const [role, question, answers] of QUESTIONS) {
    const shown = passagesIn((await bodyOf(ask(people[role], question))).content);
    const place = shown.slice(0, 3).findIndex((passage) => answers.split(' | ').includes(passage));
    if (place < 0) missed.push(question);
    if (place === 0) first += 1;
  }
  const { length } = QUESTIONS;
  console.info(
    `Of ${length} questions, ${length - missed.length} in the first three and ${first} first.`,
    `It misses these: ${missed.map((one) => QUESTIONS.findIndex(([, question]) => question === one) + 1).join(', ')}.`,
  );
  expect(length).toBeGreaterThanOrEqual(30);
  expect(missed.length > length / 10 ? missed : []).toEqual([]);
});

it("answers from the call's plan of execution", async () => {
  const teacher = await portal.signIn('presentador2', 'demo-red-fp');
  const { content } = await bodyOf(ask(teacher, '¿Qué anticipo se paga en Redes de centros?'));
  expect(content).toMatch(/Al aceptar la ayuda se anticipa el \d+ %/);
});
