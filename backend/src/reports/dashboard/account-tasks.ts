import type { EntityManager } from 'typeorm';
import { disputedAddresses } from '#model/users/twins';
import { counted } from '#platform/text/spanish';
import type { Task } from './task.dto.js';

export async function twinTasks(db: EntityManager): Promise<Task[]> {
  const { length } = await disputedAddresses(db);
  if (length === 0) return [];
  return [
    {
      kind: 'settle_twins',
      subjectId: null,
      title: `${counted(length, 'correo está', 'correos están')} en más de una cuenta`,
      detail: 'Elige cuál lo conserva.',
      deadline: null,
    },
  ];
}
