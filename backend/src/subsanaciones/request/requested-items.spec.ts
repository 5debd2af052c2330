import { describe, expect, it } from '@jest/globals';
import type { SubsanacionItem } from '#model/subsanaciones/subsanacion.entity';
import { leftOver, mergedItems } from './requested-items.js';

const remark = (target: string, message: string, title?: string) => ({ target, message, title });

describe('merging', () => {
  it('joins the remarks on one part, and repeats none', () => {
    expect(
      mergedItems(
        [remark('title', 'Largo.'), remark('team', 'Falta uno.')],
        [remark('title', 'Confuso.'), remark('title', 'Largo.')],
      ),
    ).toEqual([remark('title', 'Largo.\nConfuso.'), remark('team', 'Falta uno.')]);
  });

  it('tells new documents apart by their names', () => {
    expect(
      mergedItems(
        [remark('document', 'Falta.', 'Acta'), remark('document', 'Falta.', 'Carta')],
        [remark('document', 'Firmada.', 'Acta')],
      ),
    ).toEqual([
      remark('document', 'Falta.\nFirmada.', 'Acta'),
      remark('document', 'Falta.', 'Carta'),
    ]);
  });
});

describe('what a request leaves over', () => {
  const item = (target: string, accepted: boolean | null, changes = {}) =>
    ({
      target,
      accepted,
      message: 'Mal.',
      verifierComment: 'Igual.',
      ...changes,
    }) as SubsanacionItem;
  const REJECTED = 'Mal.\nLa respuesta anterior no se aceptó: Igual.';

  it('is what was rejected, with why, and then what was noted', () => {
    expect(
      leftOver({
        items: [item('title', true), item('team', false)],
        notedItems: [remark('partners', 'Sobra uno.'), remark('team', 'Falta el NIF.')],
      }),
    ).toEqual([remark('team', `${REJECTED}\nFalta el NIF.`), remark('partners', 'Sobra uno.')]);
  });

  it('is nothing of what got no verdict', () => {
    expect(leftOver({ items: [item('title', null)], notedItems: [] })).toEqual([]);
  });

  it('asks afresh for a new document that was rejected', () => {
    const items = [item('attachment:d1', false, { isNewDocument: true, label: 'Acta' })];
    expect(leftOver({ items, notedItems: [] })).toEqual([remark('document', REJECTED, 'Acta')]);
  });
});
