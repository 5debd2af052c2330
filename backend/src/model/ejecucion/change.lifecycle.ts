import { notOwn } from '#model/proyectos/project.lifecycle';
import { Lifecycle, type Party } from '#platform/lifecycle/lifecycle';

export const CHANGE_STATUSES = [
  'solicitado',
  'concedido',
  'denegado',
  'retirado',
  'decaido',
] as const;
export type ChangeStatus = (typeof CHANGE_STATUSES)[number];

export interface ChangeFacts {
  status: ChangeStatus;
  parties: readonly Party[];
  isOwn: boolean;
}

export type ChangeEvent = 'conceder' | 'denegar' | 'retirar' | 'decaer';

export const CHANGE_LIFECYCLE = new Lifecycle<ChangeStatus, ChangeEvent, ChangeFacts>(
  {
    solicitado: 'El cambio está pendiente de decidir.',
    concedido: 'El cambio ya está concedido.',
    denegado: 'El cambio ya está denegado.',
    retirado: 'La petición de cambio se ha retirado.',
    decaido: 'El cambio ha quedado sin efecto.',
  },
  {
    conceder: { from: ['solicitado'], to: ['concedido'], by: ['coordinador'], guards: [notOwn] },
    denegar: { from: ['solicitado'], to: ['denegado'], by: ['coordinador'], guards: [notOwn] },
    retirar: { from: ['solicitado'], to: ['retirado'], by: ['owner'] },
    decaer: { from: ['solicitado', 'concedido'], to: ['decaido'], by: ['portal'] },
  },
);
