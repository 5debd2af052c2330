import type { TeamMember } from '#model/proyectos/content';
import { fullName, type User } from '#model/users/user.entity';
import { addDays, type Day } from '#platform/clock/days';
import type { SaveProjectDto } from '#proyectos/content/content-changes.dto';
import type { SampleIdea } from './sample-ideas.js';

/** A complete application, but for its people and its files. The seed varies its figures. */
export function sampleContent(
  idea: SampleIdea,
  seed: number,
  today: Day,
): Pick<SaveProjectDto, 'answers' | 'budget'> {
  const activities = [
    ['Montaje del prototipo', 'Prototipo en el taller'],
    ['Retos con el alumnado', 'Dos situaciones de aprendizaje'],
    ['Jornada abierta', 'Guía publicada'],
  ] as const;
  const line = { units: 1, taxRate: 7 };
  return {
    answers: {
      resumen:
        `Queremos ${idea.need}. El alumnado de segundo curso trabajará por retos durante dos trimestres, ` +
        'con el apoyo de una empresa del entorno, y presentará los resultados en una jornada abierta.',
      objetivos:
        '1. Poner en marcha **un prototipo** antes de marzo.\n' +
        '2. Integrarlo en dos módulos del ciclo, con sus situaciones de aprendizaje.\n' +
        '3. Publicar una guía para que otros centros puedan repetirlo.',
      linea: idea.line,
      alumnado: 18 + ((seed * 7) % 60),
      continuacion: seed % 5 === 0,
      ...(seed % 5 === 0 && {
        antecedentes:
          'El curso pasado probamos la idea con un solo grupo. Ahora la llevamos a todo el ciclo.',
      }),
      niveles: seed % 2 === 0 ? ['medio', 'superior'] : ['superior'],
      actividades: activities.map(([actividad, resultado], index) => ({
        id: `a${index}`,
        cells: {
          ...{ actividad, resultado, fin: addDays(today, 150 + 60 * index) },
          // The last one lasts a day, and is drawn as a milestone.
          ...(index < 2 && {
            inicio: addDays(today, 80 + 55 * index),
            responsable: index === 0 ? 'Coordinación' : 'Equipo docente',
          }),
        },
      })),
      difusion:
        'Publicaremos la guía y los materiales con licencia abierta, y daremos un taller al profesorado de otros centros.',
      telefono: '600 000 000',
      'otras-ayudas': false,
      veracidad: true,
    },
    budget: [
      {
        ...line,
        id: 'g1',
        sectionId: 'equipamiento',
        concept: idea.equipment,
        units: 2 + (seed % 4),
        unitPrice: 78_000 + ((seed * 13_700) % 90_000),
      },
      {
        ...line,
        id: 'g2',
        sectionId: 'fungible',
        concept: 'Material para los prototipos',
        unitPrice: 60_000 + ((seed * 9_100) % 120_000),
      },
      {
        ...line,
        id: 'g3',
        sectionId: 'difusion',
        concept: 'Jornada de puertas abiertas',
        unitPrice: 30_000,
      },
    ],
  };
}

/** What a team that takes more trouble adds to its objectives: a table, and a picture that it has uploaded. */
export function sampleIndicators(pictureId: number): string {
  return [
    '## Cómo lo mediremos',
    [
      '| Indicador | Hoy | Al terminar |',
      '| --- | --- | --- |',
      '| Módulos que usan el prototipo | 0 | 2 |',
      '| Alumnado que supera el reto | Sin datos | **80 %** |',
    ].join('\n'),
    `![Un engranaje sobre un paisaje de montañas](archivo:${pictureId})`,
  ].join('\n\n');
}

const COLLEAGUES = ['Moisés', 'Tania', 'Ayoze', 'Fayna', 'Eloy', 'Cathaysa'].flatMap((name) => [
  `${name} Dorta Peña`,
  `${name} Rivero Leal`,
]);

/** The owner, and a colleague from their centre who has no account. */
export function sampleTeam(owner: User): TeamMember[] {
  const center = owner.educationalCenterId ?? 0;
  const shared = { centerId: owner.educationalCenterId, taxId: '' };
  return [
    { ...shared, id: 'p1', name: fullName(owner), email: owner.email, role: 'coordinacion' },
    {
      ...shared,
      id: 'p2',
      name: COLLEAGUES[center % COLLEAGUES.length] as string,
      email: `companero${center}@example.org`,
      role: 'docente',
    },
  ];
}

/** One remark per criterion, in two voices, so that a project's readings do not repeat each other. */
const READERS_REMARKS = [
  [
    'Atiende una necesidad real del entorno y encaja con las líneas de la convocatoria.',
    'El calendario es realista; faltan indicadores para alguno de los objetivos.',
    'Las tareas están repartidas, aunque el papel de la empresa se concreta poco.',
    'La guía final facilita que otros centros lo repitan.',
  ],
  [
    'El problema está bien descrito; convendría apoyarlo con datos del propio centro.',
    'Las actividades siguen un orden lógico y el presupuesto se corresponde con ellas.',
    'El equipo conoce la materia, pero no se dice cómo va a coordinarse.',
    'Llega a bastante alumnado. No queda claro cómo seguirá al terminar la ayuda.',
  ],
];

/** Scores for the shipped rubric, on its half-point steps. Quality runs from 0 to 1. */
export function sampleReading(
  quality: number,
  seed: number,
): { scores: Record<string, number>; comments: Record<string, string> } {
  const maximums = Object.entries({ relevancia: 30, diseno: 30, asociacion: 20, impacto: 20 });
  const remarks = READERS_REMARKS[seed % READERS_REMARKS.length] ?? [];
  const points = (max: number, index: number): number =>
    Math.min(max, Math.round(2 * max * quality + ((seed + index * 3) % 5) - 2) / 2);
  return {
    scores: Object.fromEntries(maximums.map(([id, max], index) => [id, points(max, index)])),
    comments: Object.fromEntries(maximums.map(([id], index) => [id, remarks[index] ?? ''])),
  };
}

/** A one-page PDF with a title, in a font that every reader has. */
export function samplePdf(title: string): Buffer {
  const text = (size: number, y: number, words: string): string =>
    `BT /F ${size} Tf 60 ${y} Td (${words.replace(/[\\()]/g, '\\$&')}) Tj ET`;
  const page = [
    text(18, 760, title),
    text(12, 730, 'Documento de ejemplo. Su contenido es inventado.'),
  ].join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>',
    `<< /Length ${page.length} >>\nstream\n${page}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
  ];
  let body = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, position) => {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${position + 1} 0 obj\n${object}\nendobj\n`;
  });
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + index + trailer, 'latin1');
}
