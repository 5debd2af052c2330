import { expect, it } from '@jest/globals';
import { extractText } from 'unpdf';
import type { ListRow } from '#model/resoluciones/list-content';
import draw from '#platform/pdf/draw.worker';
import { listPdf } from './list-pdf.js';

const OUTCOMES = ['concedido', 'reserva', 'denegado', 'excluido'] as const;

const rows = Array.from({ length: 300 }, (_row, index): ListRow => ({
  ...{ projectId: index, registryNumber: index + 1, projectType: 'Aplicada', poolId: null },
  title: `Proyecto T${index + 1}T ${'con un título largo '.repeat(index % 9)}`,
  ...{
    center: 'CIFP Łódź',
    owner: 'Iria Sosa',
    centerCode: '99000001',
    island: 'Tenerife',
    families: [],
    ownerTaxId: '***4567**',
    remark: null,
  },
  ...{ outcome: OUTCOMES[index % 4], position: index + 1, score: 70 },
  ...{ requested: 100_000, eligible: 100_000, awarded: index % 4 === 0 ? 100_000 : 0 },
  notes:
    index === 2
      ? Array(100).fill('Un criterio con un nombre largo: 0 puntos, y el mínimo es 1.')
      : [],
}));

it('prints each of 300 rows once and whole, under a header on every page', async () => {
  const pools = [{ id: null, name: 'Aplicada', credit: 8_000_000, awarded: 7_500_000 }];
  const heading = {
    callTitle: 'Innovación',
    credit: 8_000_000,
    allocationRule: 'detener' as const,
    pools,
    causes: [],
  };
  const letterhead = {
    issuer: 'Red',
    zone: 'Atlantic/Canary',
    publicUrl: 'http://portal.test',
  } as any;
  const minutes = { committee: [], decisions: [], alegaciones: [] };
  const facts = {
    kind: 'definitiva' as const,
    heading,
    minutes,
    rows,
    termEndsAt: null,
    termFor: null,
  };
  const { text } = await extractText(new Uint8Array(await draw(listPdf(facts, letterhead))));
  // The annexes follow the page that has the text.
  const pages = text.slice(1);

  const printed = pages.flatMap((page) => page.match(/T\d+T/g) ?? []);
  expect(printed.toSorted()).toEqual(
    rows.map(({ registryNumber }) => `T${registryNumber}T`).sort(),
  );
  expect(pages.filter((page) => !page.includes('Centro y responsable'))).toEqual([]);
  expect(pages.join().match(/Iria Sosa \(\*{3}4567\*{2}\)/g)).toHaveLength(300);
  expect(pages.join(' ').match(/mínimo/g)).toHaveLength(100);
  expect(pages.join()).toMatch(/Total: 75\.000,00\s€ para 75 proyectos/);
});
