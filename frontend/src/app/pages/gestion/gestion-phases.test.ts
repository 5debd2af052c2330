import { expect, it } from 'vitest';
import { gestionPhases } from './gestion-phases';

const NONE = {
  admision: 0,
  evaluacion: 0,
  clasificacion: 0,
  resolucion: 0,
  ayudas: 0,
  ejecucion: 0,
  cierre: 0,
};

it.each([
  ['en_curso', {}, [], 'admision', 'open ahead ahead ahead ahead ahead ahead'],
  ['en_curso', { evaluacion: 2 }, [], 'admision', 'open open ahead ahead ahead ahead ahead'],
  ['en_evaluacion', { evaluacion: 2 }, [], 'evaluacion', 'done open ahead ahead ahead ahead ahead'],
  [
    'en_evaluacion',
    { clasificacion: 2 },
    [],
    'clasificacion',
    'done done open ahead ahead ahead ahead',
  ],
  // A third reading that is due keeps the evaluation open, although every seat has been read.
  [
    'en_evaluacion',
    { clasificacion: 2 },
    ['evaluacion'],
    'evaluacion',
    'done open open ahead ahead ahead ahead',
  ],
  ['provisional', { admision: 1 }, [], 'resolucion', 'open done done open ahead ahead ahead'],
  ['resuelta', { ayudas: 1, ejecucion: 1 }, [], 'ayudas', 'done done done done open open ahead'],
  ['resuelta', { cierre: 2 }, ['ejecucion'], 'ejecucion', 'done done done done done open ahead'],
  ['resuelta', { cierre: 2 }, [], 'cierre', 'done done done done done done open'],
  ['archivada', { cierre: 2 }, [], undefined, 'done done done done done done done'],
  ['anulada', { admision: 2 }, [], undefined, 'ahead ahead ahead ahead ahead ahead ahead'],
])(
  'places a call that is %s, with %j and tasks in %j, at %s',
  (status, projects, tasks, at, states) => {
    const { current, phases } = gestionPhases(status, { ...NONE, ...projects }, (phase) =>
      tasks.includes(phase),
    );
    expect([current, phases.map(({ state }) => state).join(' ')]).toEqual([at, states]);
  },
);
