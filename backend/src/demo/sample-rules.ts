import { ProjectTypeInputDto } from '#convocatorias/convocatoria-input.dto';
import { INNOVATION_TEMPLATE } from '#convocatorias/forms/innovation-template';
import { CriterionDto, NewRubricDto } from '#convocatorias/rubrics/rubric.dto';

/** A type with limits and every endorsement. */
export function ruledProjectType(rubricId: number): ProjectTypeInputDto {
  const { form } = INNOVATION_TEMPLATE;
  return {
    ...form,
    ...{ rubricId, maxAwards: null, creditShare: null, attachments: [] },
    name: 'Proyecto con empresa',
    description: 'Un centro, solo o con otros, resuelve un reto con una empresa de su entorno.',
    maxAmount: 300_000,
    minPartnerCompanies: 1,
    budgetSections: [
      { id: 'equipamiento', title: 'Equipamiento' },
      { id: 'fungible', title: 'Material fungible' },
    ],
    teamRoles: form.teamRoles.map((role, index) =>
      index === 0 ? { ...role, min: 1, max: 1 } : role,
    ),
    limits: {
      ...{ minMembers: 2, maxMembers: 8, teamsPerPerson: 2, maxPartnerCenters: 4 },
      ...{ amountPerPartnerCenter: 100_000, amountCeiling: 600_000 },
      ownerships: ['publico', 'concertado'],
    },
    endorsements: { leadCenter: true, partnerCenters: true, companies: true, team: true },
  };
}

/** A type that grants hours, and no money. */
export function moneylessProjectType(rubricId: number): ProjectTypeInputDto {
  return {
    ...ruledProjectType(rubricId),
    name: 'Buena práctica',
    description: 'Reconoce con horas lo que un equipo ya hace bien, para que lo comparta.',
    maxAwards: 3,
    minPartnerCompanies: 0,
    limits: { noMoney: true, teamsPerPerson: 2 },
    endorsements: { leadCenter: true },
  };
}

/** Its readers give 86 points, and its merits 14. */
export function rubricWithMerits(convocatoriaId: number): NewRubricDto {
  const criterion = (id: string, title: string, maxPoints: number): CriterionDto => ({
    ...{ id, title, maxPoints, kind: 'points', description: '' },
    ...{ step: 0.5, weight: 1, commentRequired: false },
  });
  const capitals = ['Tenerife', 'Gran Canaria'].map((name) => ({
    value: name,
    label: name,
    points: 0,
  }));
  return {
    convocatoriaId,
    name: 'Aula y empresa',
    description: 'Valoración del proyecto, más tres méritos que calcula el portal.',
    sections: [
      {
        id: 'proyecto',
        title: 'El proyecto',
        criteria: [
          criterion('relevancia', 'Relevancia', 30),
          criterion('diseno', 'Diseño', 30),
          criterion('impacto', 'Impacto', 26),
        ],
      },
    ],
    merits: [
      {
        id: 'socios',
        title: 'Centros socios',
        description: '',
        source: 'partner_centers',
        scale: 'per_unit',
        pointsPerUnit: 2,
        maxPoints: 6,
      },
      {
        id: 'isla',
        title: 'Isla no capitalina',
        description: '',
        source: 'territory',
        scale: 'options',
        options: capitals,
        otherPoints: 5,
        maxPoints: 5,
      },
      {
        id: 'empresas',
        title: 'Empresas',
        description: '',
        source: 'companies',
        scale: 'per_unit',
        pointsPerUnit: 1,
        maxPoints: 3,
      },
    ],
    minimum: 50,
    tieBreak: ['relevancia', 'socios'],
  };
}
