import { expect, it } from '@jest/globals';
import type { Project } from '#model/proyectos/project.entity';
import { digestFor, type DigestLine } from './digest.js';

const project = { ownerId: 1, coauthorIds: [2], teamUserIds: [3], headUserIds: [5] } as Project;
const HEADINGS = {
  toVerify: { title: 'Respuestas por verificar' },
  overdue: { title: 'Subsanaciones con el plazo terminado', place: -2 },
};
const line = (heading: keyof typeof HEADINGS, text: string, about?: Project): DigestLine => ({
  heading: HEADINGS[heading],
  text,
  calendarId: 1,
  project: about,
});
const bodyFor = (userId: number, lines: DigestLine[]) =>
  digestFor(userId, '2026-03-02', lines)?.body;

it('groups its lines under headings, the overdue first', () => {
  const lines = [line('toVerify', 'A'), line('overdue', 'B'), line('toVerify', 'C')];
  expect(digestFor(9, '2026-03-02', lines)).toMatchObject({
    title: 'Resumen de plazos del 2 de marzo de 2026',
    body: 'Subsanaciones con el plazo terminado (1)\n· B\n\nRespuestas por verificar (2)\n· A\n· C',
  });
});

it.each([1, 2, 3, 5])(
  'neither shows nor counts a project for user %i, who has a stake',
  (userId) => {
    const own = line('toVerify', 'Propio', project);
    expect(bodyFor(userId, [own, line('toVerify', 'Ajeno')])).toBe(
      'Respuestas por verificar (1)\n· Ajeno',
    );
    expect(bodyFor(userId, [own])).toBeUndefined();
    expect(bodyFor(9, [own])).toContain('Propio');
  },
);

it('lists fifteen under a heading, and counts the rest', () => {
  const many = (length: number) => Array.from({ length }, (_, n) => line('toVerify', `P${n + 1}`));
  expect(bodyFor(9, many(15))).toMatch(/· P15$/);
  expect(bodyFor(9, many(17))).toMatch(/\(17\)\n[^]*· P15\n… y 2 más\.$/);
});
