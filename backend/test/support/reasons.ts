import { bodyOf } from './http.js';
import type { TestPortal } from './portal.js';

let reasons = 0;

export async function newReason({ administrador }: TestPortal, kind = 'subsanacion') {
  const code = `P${++reasons}`;
  const reason = { kind, code, title: `Motivo ${code}`, text: `El texto de ${code}.` };
  const { id } = await bodyOf(administrador.post('/api/reasons').send(reason));
  return { id: id as number, ...reason };
}

export function retireReason({ administrador }: TestPortal, { id, ...reason }: { id: number }) {
  return bodyOf(administrador.put(`/api/reasons/${id}`).send({ ...reason, isActive: false }));
}
