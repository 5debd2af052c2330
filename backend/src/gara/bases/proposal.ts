// Turns what was found in the bases into what the portal's own forms would send.
import { ConvocatoriaInputDto, ProjectTypeInputDto } from '#convocatorias/convocatoria-input.dto';
import { INNOVATION_TEMPLATE } from '#convocatorias/forms/innovation-template';
import type { FormAttachment, FormField, FormSection, TeamRole } from '#model/convocatorias/form';
import type { Criterion, RubricDefinition } from '#model/convocatorias/rubric';
import type { BasesReading, Finding } from '#model/gara/bases-reading.entity';
import { looseKey } from '#platform/tables/guess-columns';
import { OWNERSHIPS } from '#platform/text/ownership';
import type { SoughtKey } from './catalogue.js';

export interface ProposedType extends Omit<ProjectTypeInputDto, 'rubricId'> {
  rubric: RubricDefinition | undefined;
  /** What the bases say that its criteria add up to. */
  statedTotal: number | undefined;
}

export interface Proposal {
  convocatoria: Partial<ConvocatoriaInputDto>;
  types: ProposedType[];
}

const ONLY_TYPE = 'General';
const USUAL_DAYS = 10;

/** The findings that apply to one type. Its own win over those for all. */
class Facts {
  private readonly findings: Finding[];

  constructor(all: readonly Finding[], type = '') {
    this.findings = all.filter((one) => one.type === '' || one.type === type);
  }

  all(...fields: SoughtKey[]): Finding[] {
    return this.findings.filter(({ field }) => fields.some((one) => one === field));
  }

  has(field: SoughtKey, name = ''): Finding | undefined {
    const alike = this.all(field).filter((one) => looseKey(one.name) === looseKey(name));
    return alike.find(({ type }) => type) ?? alike[0];
  }

  number(field: SoughtKey, name?: string): number | undefined {
    return this.has(field, name)?.value as number | undefined;
  }

  day(field: SoughtKey): string | null {
    return (this.has(field)?.value as string | undefined) ?? null;
  }

  /** The different things that these findings name, in the document's order, each with an id. */
  things(prefix: string, ...fields: SoughtKey[]): { id: string; title: string }[] {
    const names = this.all(...fields).map(({ name }) => name);
    return names
      .filter(
        (name, index) => names.findIndex((other) => looseKey(other) === looseKey(name)) === index,
      )
      .map((name, index) => ({
        id: `${prefix}-${index + 1}`,
        title: name.charAt(0).toUpperCase() + name.slice(1),
      }));
  }
}

export function tickedIn({
  findings,
  unticked,
}: Pick<BasesReading, 'findings' | 'unticked'>): Finding[] {
  const ticked = findings.filter((_finding, index) => !unticked.includes(index));
  const isOfAType = ({ type }: Finding): boolean =>
    !type || ticked.some(({ field, name }) => field === 'modalidad' && name === type);
  return ticked.filter(isOfAType);
}

export function proposalOf(
  reading: Pick<BasesReading, 'findings' | 'unticked' | 'title' | 'maxAmount'>,
): Proposal {
  const findings = tickedIn(reading);
  const facts = new Facts(findings);
  const names = facts.all('modalidad').map(({ name }) => name);
  return {
    convocatoria: {
      ...{
        title: reading.title,
        bases: '',
        allocationRule: 'detener',
        evaluatorsPerProject: 2,
        termsFrom: 'acceso',
      },
      opensOn: facts.day('inicio_plazo'),
      closesOn: facts.day('fin_plazo'),
      credit: facts.number('credito') ?? 0,
      executionStartsOn: facts.day('inicio_ejecucion'),
      executionEndsOn: facts.day('fin_ejecucion'),
      justificationDueOn: facts.day('fin_justificacion'),
      subsanacionDays: facts.number('dias_subsanacion') ?? USUAL_DAYS,
      alegacionDays: facts.number('dias_alegaciones') ?? USUAL_DAYS,
      acceptanceDays: facts.number('dias_aceptacion') ?? USUAL_DAYS,
      maxPerCenter: facts.number('proyectos_por_centro') ?? null,
      maxPerPresentador: facts.number('proyectos_por_responsable') ?? null,
    },
    types: (names.length > 0 ? names : [ONLY_TYPE]).map((name) =>
      typeOf(name, new Facts(findings, name), reading.maxAmount),
    ),
  };
}

function typeOf(name: string, facts: Facts, typedMaximum: number | null): ProposedType {
  const budget = facts.things('partida', 'partida', 'tope_partida', 'porcentaje_partida');
  const ownerships = {
    publico: 'centros_publicos',
    concertado: 'centros_concertados',
    privado: 'centros_privados',
  } as const;
  return {
    name: name.charAt(0).toUpperCase() + name.slice(1),
    description: '',
    creditShare: facts.number('credito_modalidad') ?? null,
    maxAwards: facts.number('maximo_ayudas') ?? null,
    maxAmount: facts.number('importe_maximo') ?? typedMaximum ?? 0,
    sections: sectionsOf(facts),
    budgetSections: (budget.length > 0
      ? budget
      : [{ id: 'gastos', title: 'Gastos del proyecto' }]
    ).map((section) => ({
      ...section,
      maxAmount: facts.number('tope_partida', section.title),
      maxPercent: facts.number('porcentaje_partida', section.title),
    })),
    attachments: facts
      .things('documento', 'documento', 'documento_opcional', 'documento_por_socio')
      .map((document): FormAttachment => ({
        ...document,
        required: !facts.has('documento_opcional', document.title),
        // What each partner signs names that partner.
        ...(facts.has('documento_por_socio', document.title) && {
          perPartner: true,
          identifying: true,
        }),
      })),
    minPartnerCenters: facts.number('minimo_centros') ?? 0,
    minPartnerCompanies: facts.number('minimo_empresas') ?? 0,
    teamRoles: rolesOf(facts),
    limits: {
      minMembers: facts.number('minimo_personas'),
      maxMembers: facts.number('maximo_personas'),
      teamsPerPerson: facts.number('equipos_por_persona'),
      maxPartnerCenters: facts.number('maximo_centros'),
      maxPartnerCompanies: facts.number('maximo_empresas'),
      maxEntities: facts.number('maximo_entidades'),
      minTerritories: facts.number('minimo_territorios'),
      amountPerPartnerCenter: facts.number('aumento_por_centro'),
      amountCeiling: facts.number('techo'),
      amountPerCenter: facts.number('maximo_por_centro'),
      fixedAmounts: facts.all('importe_fijo').map(({ value }) => value as number),
      noMoney: facts.has('sin_dotacion') !== undefined,
      ownerships: OWNERSHIPS.filter((one) => facts.has(ownerships[one])),
      territories: facts.all('territorio').map((one) => one.name),
    },
    rubric: rubricOf(facts),
    statedTotal: facts.number('puntuacion_total'),
  };
}

function sectionsOf(facts: Facts): FormSection[] {
  const fields = facts
    .things('apartado', 'apartado', 'caracteres_apartado', 'plan_de_trabajo')
    .map(({ id, title: label }): FormField =>
      facts.has('plan_de_trabajo', label)
        ? { id, label, type: 'work_plan', required: true }
        : {
            id,
            label,
            type: 'rich_text',
            required: true,
            maxLength: facts.number('caracteres_apartado', label),
          },
    );
  return fields.length > 0
    ? [{ id: 'proyecto', title: 'El proyecto', fields }]
    : INNOVATION_TEMPLATE.form.sections;
}

/** Bases name a role only to limit it, so the rest of the team needs one too. */
function rolesOf(facts: Facts): TeamRole[] {
  const roles = facts.things('funcion', 'minimo_funcion', 'maximo_funcion').map((role) => ({
    ...role,
    min: facts.number('minimo_funcion', role.title),
    max: facts.number('maximo_funcion', role.title),
  }));
  return roles.length > 0 ? [...roles, { id: 'otra', title: 'Otra función' }] : [];
}

function rubricOf(facts: Facts): RubricDefinition | undefined {
  const criteria = facts.things('criterio', 'criterio').map((criterion): Criterion => {
    const maxPoints = facts.number('criterio', criterion.title) ?? 0;
    return {
      ...{
        ...criterion,
        kind: 'points',
        description: '',
        maxPoints,
        weight: 1,
        commentRequired: false,
      },
      step: [1, 0.5, 0.25].find((step) => Number.isInteger(maxPoints / step)) ?? 0.01,
      minimum: facts.number('minimo_criterio', criterion.title),
    };
  });
  if (criteria.length === 0) return undefined;
  const sections = [{ id: 'criterios', title: 'Criterios de valoración', criteria }];
  return { sections, minimum: facts.number('puntuacion_minima'), tieBreak: [] };
}
