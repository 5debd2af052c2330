import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { company, member, partnerCenter } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { budgetLine, content, FORM } from '#test/support/samples';
import { endorsingParties, gapOf } from './parties.js';

const CONTENT = content({
  team: [member('ana@example.org'), member('luis@example.org', { name: 'Luis Paz', centerId: 2 })],
  partners: [partnerCenter(2), company('Solar SL', { email: 'solar@example.org' })],
  budget: [
    budgetLine(1000),
    budgetLine(2000, 'viajes'),
    budgetLine(3000, 'material', { id: 'suyo', partnerId: 'c2' }),
  ],
});
const ALL = { leadCenter: true, partnerCenters: true, companies: true, team: true };

function askedAgain(changes: object): string[] {
  const before = endorsingParties(ALL, CONTENT);
  return endorsingParties(ALL, { ...CONTENT, ...changes })
    .filter(
      (party) =>
        !before.some(
          ({ partyKey, partDigest }) =>
            partyKey === party.partyKey && partDigest === party.partDigest,
        ),
    )
    .map(({ kind }) => kind);
}

describe('who is asked again', () => {
  const { team, partners, budget } = CONTENT;

  it('is nobody when rows are reordered or made anew', () => {
    const shuffled = <Row>(rows: Row[]) => fc.shuffledSubarray(rows, { minLength: rows.length });
    holds(
      fc.property(shuffled(team), shuffled(partners), shuffled(budget), (team, partners, lines) => {
        expect(
          askedAgain({
            team,
            partners,
            budget: lines.map((line, index) => ({ ...line, id: `n${index}` })),
          }),
        ).toEqual([]);
      }),
    );
  });

  it.each([
    [
      'an expense moves to the partner',
      { budget: [budget[0], { ...budget[1], partnerId: 'c2' }, budget[2]] },
      ['leadCenter', 'partnerCenter'],
    ],
    ['a member leaves', { team: [team[0]] }, ['partnerCenter']],
    [
      'another name takes a member’s address',
      { team: [team[0], { ...team[1], name: 'Otra Persona' }] },
      ['member'],
    ],
    [
      'the company gets another address',
      { partners: [partners[0], { ...partners[1], email: 'otra@example.org' }] },
      ['company'],
    ],
    [
      'the centres swap places',
      { centerId: 2, partners: [partnerCenter(1, 'c2'), partners[1]] },
      ['leadCenter', 'partnerCenter'],
    ],
  ])('when %s', (_what, changes, kinds) => {
    expect(askedAgain(changes)).toEqual(kinds);
  });
});

it('misses a member only where a minimum needs them', () => {
  const answers = [
    { kind: 'member', name: 'Luis Paz', email: 'luis@example.org', status: 'pendiente' } as const,
  ];
  const gapWith = (minMembers: number) =>
    gapOf({ ...FORM, limits: { minMembers } }, CONTENT.team, answers);
  expect([gapWith(1), gapWith(2)]).toEqual([
    '',
    'Falta que acepten al menos 2 personas en el equipo.',
  ]);
});
