import { notOwn } from '#model/proyectos/project.lifecycle';
import { Lifecycle, type Party, type Refusal } from '#platform/lifecycle/lifecycle';

export const CARD_STATUSES = ['borrador', 'pendiente', 'publicada'] as const;
export type CardStatus = (typeof CARD_STATUSES)[number];

export interface CardFacts {
  status: CardStatus;
  parties: readonly Party[];
  isOwn: boolean;
  /** Why its project cannot be in the bank now. */
  barred: Refusal;
}

export type CardEvent = 'enviar' | 'aprobar' | 'devolver' | 'retirar';

const isEligible = ({ barred }: CardFacts): Refusal => barred;

export const CARD_MESSAGES: Record<CardStatus, string> = {
  borrador: 'La ficha es un borrador: no está publicada ni pendiente de revisión.',
  pendiente: 'La ficha está pendiente de revisión.',
  publicada: 'La ficha ya está publicada.',
};

export const CARD_LIFECYCLE = new Lifecycle<CardStatus, CardEvent, CardFacts>(CARD_MESSAGES, {
  enviar: { from: ['borrador'], to: ['pendiente'], by: ['owner'], guards: [isEligible] },
  aprobar: {
    from: ['pendiente'],
    to: ['publicada'],
    by: ['coordinador'],
    guards: [notOwn, isEligible],
  },
  devolver: {
    from: ['pendiente', 'publicada'],
    to: ['borrador'],
    by: ['coordinador'],
    guards: [notOwn],
  },
  retirar: { from: ['pendiente', 'publicada'], to: ['borrador'], by: ['owner'] },
});
