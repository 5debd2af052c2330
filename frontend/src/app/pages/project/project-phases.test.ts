import { expect, it } from 'vitest';
import { nextForProject, projectPhases } from './project-phases';

const project = (status, callStatus, more = {}) => ({
  status,
  convocatoria: { status: callStatus },
  openSubsanacion: null,
  ...more,
});
const lineOf = (placed, views = []) =>
  projectPhases(placed, (phase) => views.includes(phase))
    .map(({ state }) => state)
    .join(' ');

it.each([
  ['borrador', 'en_curso', 'open ahead ahead ahead ahead ahead'],
  ['presentado', 'en_curso', 'done open ahead ahead ahead ahead'],
  ['admitido', 'en_evaluacion', 'done done open ahead ahead ahead'],
  ['admitido', 'provisional', 'done done done open ahead ahead'],
  ['admitido', 'anulada', 'done done stopped'],
  ['reserva', 'resuelta', 'done done done open ahead ahead'],
  ['reserva', 'archivada', 'done done done stopped'],
  ['denegado', 'resuelta', 'done done done stopped'],
  ['aceptado', 'resuelta', 'done done done done open ahead'],
  ['cerrado', 'resuelta', 'done done done done done done'],
])('draws a project that is %s in a call that is %s', (status, callStatus, states) => {
  expect(lineOf(project(status, callStatus))).toBe(states);
});

it('keeps the result in reach of an excluded project, which can still object to it', () => {
  const phases = projectPhases(
    project('excluido', 'provisional'),
    (phase) => phase === 'resultado',
  );
  expect(phases.map(({ label }) => label)).toEqual(['Solicitud', 'Admisión', 'Resultado']);
});

it('stops a renounced award where it was renounced', () => {
  expect(lineOf(project('renunciado', 'resuelta'))).toBe('done done done stopped');
  expect(lineOf(project('renunciado', 'resuelta', { hasExecution: true }))).toBe(
    'done done done done stopped',
  );
});

it('says that an open request comes first, and nothing once the procedure has ended', () => {
  const asked = { openSubsanacion: { status: 'pendiente' }, lacksEndorsements: true };
  expect(nextForProject(project('presentado', 'en_curso', asked))).toBe('responder a lo pedido.');
  expect(nextForProject(project('presentado', 'anulada', asked))).toBeUndefined();
  expect(nextForProject(project('cerrado', 'resuelta'))).toBeUndefined();
});
