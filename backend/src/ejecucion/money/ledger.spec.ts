import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { holds } from '#test/support/properties';
import { isSettled, ledgerLines, type LedgerTerms, totalFigures } from './ledger.js';

const budgetOf = (...amounts: number[]) => ({
  centerIds: amounts.map((_amount, index) => index + 1),
  pots: amounts.map((amount, index) => ({ sectionId: 'material', centerId: index + 1, amount })),
});
const RUNNING: LedgerTerms = {
  status: 'aceptado',
  awarded: 500_000,
  budget: budgetOf(400_000, 160_000, 140_000),
  advancePercent: 0,
  approved: null,
};

it('splits 5.000 € over 4.000, 1.600 and 1.400 € by largest remainder', () => {
  expect(ledgerLines(RUNNING, []).map(({ awarded }) => awarded)).toEqual([
    285_714, 114_286, 100_000,
  ]);
});

it("shares what the first release approved by the centres' parts", () => {
  const lines = ledgerLines({ ...RUNNING, status: 'cerrado', approved: { amount: 250_000 } }, []);
  expect(lines.map(({ justified }) => justified)).toEqual([142_857, 57_143, 50_000]);
});

it('does not owe again an advance that has been given back', () => {
  const entries = (['pago', 'reintegro'] as const).map((kind) => ({
    centerId: 1,
    kind,
    amount: 500_000,
  }));
  expect(
    ledgerLines({ ...RUNNING, budget: budgetOf(500_000), advancePercent: 100 }, entries),
  ).toMatchObject([{ toPay: 0, toRefund: 0 }]);
});

it('adds up to the award, asks for no payment above a part, and balances once it is settled', () => {
  const cents = fc.integer({ min: 0, max: 2_000_000 });
  const status = fc.constantFrom(
    'concedido',
    'aceptado',
    'justificado',
    'cerrado',
    'incumplido' as const,
  );
  holds(
    fc.property(
      fc.array(fc.tuple(cents, cents), { minLength: 1, maxLength: 5 }),
      cents,
      fc.nat(10_000),
      fc.nat(100),
      status,
      (centers, awarded, percent, approvedPart, state) => {
        const approved =
          state === 'cerrado' ? { amount: Math.floor((awarded * approvedPart) / 100) } : null;
        const terms = {
          status: state,
          awarded,
          budget: budgetOf(...centers.map(([spent]) => spent)),
          advancePercent: percent / 100,
          approved,
        };
        const lines = ledgerLines(
          terms,
          centers.map(([, amount], index) => ({ centerId: index + 1, kind: 'pago', amount })),
        );
        expect(totalFigures(lines)).toMatchObject({ awarded, justified: approved?.amount ?? 0 });
        for (const line of lines) {
          const kept = line.paid - line.refunded + line.toPay - line.toRefund;
          expect(kept).toBeLessThanOrEqual(line.awarded);
          expect(Math.min(line.toPay, line.toRefund)).toBe(0);
          if (isSettled(state)) expect(kept).toBe(line.justified);
        }
      },
    ),
  );
});
