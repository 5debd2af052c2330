import { SqlMigration } from '../database/sql-migration.js';

const CRITERIA = [
  [
    'relevancia',
    'Relevancia',
    30,
    15,
    'Responde a una necesidad real del centro y de su entorno, y a los fines de la convocatoria.',
  ],
  [
    'diseno',
    'Diseño',
    30,
    15,
    'Los objetivos, las actividades, el calendario y el presupuesto son claros y encajan entre sí.',
  ],
  [
    'asociacion',
    'Asociación',
    20,
    10,
    'El equipo y las entidades que colaboran son los adecuados y se reparten bien el trabajo.',
  ],
  [
    'impacto',
    'Impacto',
    20,
    10,
    'Los resultados se miden, se difunden y duran más allá de la ayuda.',
  ],
] as const;

const DEFINITION = {
  minimum: 60,
  tieBreak: ['relevancia'],
  sections: [
    {
      id: 'calidad',
      title: 'Calidad del proyecto',
      criteria: CRITERIA.map(([id, title, maxPoints, minimum, description]) => ({
        id,
        kind: 'points',
        title,
        description,
        maxPoints,
        step: 0.5,
        weight: 1,
        minimum,
        commentRequired: false,
      })),
    },
  ],
};

/** The library's first rubric, with the points and minimums of Erasmus+ KA210 (2026). */
export class ShipRubric1798181699265 extends SqlMigration {
  protected readonly statements = [
    `INSERT INTO rubric (name, description, definition) VALUES (
      'Cuatro criterios sobre 100 (Erasmus+ KA210)',
      'Relevancia, diseño, asociación e impacto. Exige la mitad de cada criterio y 60 puntos en total.',
      $json$${JSON.stringify(DEFINITION)}$json$)`,
  ];
}
