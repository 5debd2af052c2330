import type { ConvocatoriaInputDto, ProjectTypeInputDto } from '../convocatorias/call-input.dto.js';
import { INNOVATION_TEMPLATE } from '../convocatorias/forms/innovation-template.js';
import { addDays, type Day } from '../platform/clock/days.js';

const BASES = `## Objeto

Financiar proyectos de centros de formación profesional que mejoren el aprendizaje del alumnado y su relación con las empresas del entorno.

## Quién puede participar

El profesorado con destino en un centro de la red. Cada proyecto tiene un centro coordinador.

## Gastos subvencionables

- Equipamiento y material fungible para el proyecto.
- Desplazamientos y difusión, con los topes de cada modalidad.

## Valoración

Dos personas puntúan cada proyecto con la rúbrica de la convocatoria. El crédito se reparte por orden de puntuación entre los que superan todos los mínimos.

*Estas bases son inventadas.*`;

type CallSettings = Pick<
  ConvocatoriaInputDto,
  'title' | 'opensOn' | 'closesOn' | 'calendarId' | 'credit'
>;

export function sampleCall(settings: CallSettings): ConvocatoriaInputDto {
  const after = (days: number): Day | null => settings.closesOn && addDays(settings.closesOn, days);
  return {
    ...settings,
    bases: BASES,
    allocationRule: 'detener',
    evaluatorsPerProject: 2,
    subsanacionDays: 10,
    subsanacionExtendable: true,
    maxPerPresentador: null,
    maxPerCenter: 8,
    committee: [
      { name: 'Airam Quintana Sosa', position: 'Presidencia' },
      { name: 'Nayra Betancor Ruiz', position: 'Secretaría' },
    ],
    evaluationsDueOn: after(35),
    executionStartsOn: after(70),
    executionEndsOn: after(310),
    justificationDueOn: after(340),
  };
}

export function sampleProjectType(rubricId: number, templateFileId: number): ProjectTypeInputDto {
  const { name, description, form } = INNOVATION_TEMPLATE;
  const attachments = form.attachments.map((attachment) =>
    attachment.perPartner ? { ...attachment, templateFileId } : attachment,
  );
  return { ...form, attachments, name, description, rubricId, maxAwards: null, creditShare: null };
}

/** The same application, for several centres that work with a company. */
export function networkProjectType(base: ProjectTypeInputDto): ProjectTypeInputDto {
  return {
    ...base,
    name: 'Proyectos en red',
    description: 'Dos o más centros que trabajan juntos con una empresa.',
    maxAmount: 3_000_000,
    maxAwards: 2,
    minPartnerCenters: 1,
    minPartnerCompanies: 1,
  };
}
