import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { partnerCenter } from '#test/support/forms';
import { holds } from '#test/support/properties';
import { budgetLine, content, FORM } from '#test/support/samples';
import { budgetProblems } from '#convocatorias/forms/budget';
import { problemsOf } from '#proyectos/content/content-rules';
import { linkedTargets } from './linked-targets.js';

it('unlocks with a budget section only those that have expenses under a percentage', () => {
  const withTravel = content({ budget: [budgetLine(800_00), budgetLine(200_00, 'viajes')] });
  expect(linkedTargets(FORM, withTravel, 'budget:material')).toEqual(['budget:viajes']);
  expect(linkedTargets(FORM, withTravel, 'budget:viajes')).toEqual([]);
  expect(linkedTargets(FORM, withTravel, 'title')).toEqual([]);
  expect(linkedTargets(FORM, content(), 'budget:material')).toEqual([]);
});

const anySection = fc.record({
  euros: fc.integer({ min: 0, max: 900 }),
  isCapped: fc.boolean(),
  isPartners: fc.boolean(),
});

it('leaves an answer that can be sent, whatever a request cuts from the budget', () => {
  let brokeACap = 0;
  holds(
    fc.property(
      fc.array(anySection, { minLength: 1, maxLength: 4 }),
      fc.nat(4),
      fc.integer({ min: 0, max: 90 }),
      (drawn, pick, keptPercent) => {
        // The first section has no cap, and each cap is as tight as the submitted budget allows.
        const sections = [{ euros: 100, isCapped: false, isPartners: false }, ...drawn];
        const total = sections.reduce((sum, { euros }) => sum + euros, 0);
        const budgetSections = sections.map(({ euros, isCapped }, index) => ({
          id: `s${index}`,
          title: `Partida ${index}`,
          ...(isCapped && { maxPercent: Math.ceil((100 * euros) / total) }),
        }));
        const form = { ...FORM, budgetSections };
        const budget = sections.flatMap(({ euros, isPartners }, index) =>
          euros ? budgetLine(euros * 100, `s${index}`, isPartners ? { partnerId: 'c2' } : {}) : [],
        );
        const base = content({ budget, partners: [partnerCenter(2)] });
        expect(problemsOf(form, base)).toEqual([]);

        // It asks either to drop the partner with its expenses, or to cut one section.
        const target = pick < sections.length ? (`budget:s${pick}` as const) : 'partners';
        const unlocked: string[] = [target, ...linkedTargets(form, base, target)];
        let lines =
          target === 'partners'
            ? budget.filter(({ partnerId }) => !partnerId)
            : budget.map((line) =>
                line.sectionId === `s${pick}`
                  ? { ...line, unitPrice: Math.ceil((line.unitPrice! * keptPercent) / 100) || 1 }
                  : line,
              );
        for (let over; (over = budgetProblems(form, lines)[0]?.target); brokeACap += 1) {
          expect(unlocked).toContain(over);
          lines = lines.filter(({ sectionId }) => `budget:${sectionId}` !== over);
        }
        const partners = target === 'partners' ? [] : base.partners;
        expect(problemsOf(form, { ...base, partners, budget: lines })).toEqual([]);
      },
    ),
  );
  expect(brokeACap).toBeGreaterThan(20);
});
