import type { AllocationRule } from '#api/generated/api.schemas';

export const ALLOCATION_RULES: Record<AllocationRule, { label: string; effect: string }> = {
  detener: {
    label: 'Detener',
    effect: 'Cuando un proyecto no cabe, él y los siguientes pasan a la reserva.',
  },
  saltar: {
    label: 'Saltar',
    effect: 'El proyecto que no cabe pasa a la reserva, y se sigue con los que sí caben.',
  },
  parcial: {
    label: 'Ayuda parcial',
    effect:
      'El primer proyecto que no cabe recibe lo que queda, y los siguientes pasan a la reserva.',
  },
  prorrata: {
    label: 'Prorrateo',
    effect:
      'Todos los proyectos que superan la rúbrica comparten el crédito, en proporción a sus importes.',
  },
};
