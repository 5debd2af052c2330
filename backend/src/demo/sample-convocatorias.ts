import type {
  ConvocatoriaInputDto,
  ProjectTypeInputDto,
} from '#convocatorias/convocatoria-input.dto';
import { INNOVATION_TEMPLATE } from '#convocatorias/forms/innovation-template';
import type { NewRubricDto } from '#convocatorias/rubrics/rubric.dto';
import type { Criterion } from '#model/convocatorias/rubric';
import { addDays, type Day } from '#platform/clock/days';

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

const PRIVACY_NOTICE = `La Dirección General (un órgano inventado) trata los datos de la solicitud y de su equipo para tramitar esta convocatoria, en ejercicio de sus competencias. Las listas publican el nombre de la persona responsable y parte de su NIF.

Se conservan cuatro años desde la justificación, y después se anonimizan. Puedes pedir el acceso, la rectificación o la supresión en datos@example.org.`;

type ConvocatoriaSettings = Pick<
  ConvocatoriaInputDto,
  'title' | 'opensOn' | 'closesOn' | 'calendarId' | 'credit' | 'blindReview' | 'alegacionDays'
>;

export function sampleConvocatoria(
  settings: ConvocatoriaSettings,
  lateBy = 0,
): ConvocatoriaInputDto {
  const after = (days: number): Day | null => settings.closesOn && addDays(settings.closesOn, days);
  return {
    ...settings,
    bases: BASES,
    privacyNotice: PRIVACY_NOTICE,
    allocationRule: 'detener',
    evaluatorsPerProject: 2,
    thirdReadingRule: 'todas',
    subsanacionDays: 10,
    subsanacionExtendable: false,
    acceptanceDays: 10,
    maxPerPresentador: null,
    maxPerCenter: 8,
    committee: [
      { name: 'Airam Quintana Sosa', position: 'Presidencia' },
      { name: 'Nayra Betancor Ruiz', position: 'Secretaría' },
    ],
    evaluationsDueOn: after(35),
    executionStartsOn: after(70),
    executionEndsOn: after(310 + lateBy / 2),
    justificationDueOn: after(340 + lateBy),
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

/** A library rubric that shows described levels, a knock-out, a weight and an unscored comment. */
export function levelledRubric(): NewRubricDto {
  const plain = { description: '', maxPoints: 0, step: 1, weight: 1, commentRequired: false };
  const levelled = (id: string, title: string, ...levels: string[]): Criterion => ({
    ...plain,
    id,
    title,
    kind: 'levels',
    levels: levels.map((text, points) => ({ id: `n${points}`, title: text, points })),
  });
  const fit: Criterion = {
    ...levelled('encaje', 'Encaje con la convocatoria'),
    levels: [
      { id: 'no', title: 'No atiende ninguna línea', points: 0, knockOut: true },
      { id: 'si', title: 'Atiende alguna de sus líneas', points: 1 },
    ],
  };
  const criteria = [
    fit,
    {
      ...levelled(
        'metodo',
        'Método',
        'No se describe',
        'Se describe a grandes rasgos',
        'Está detallado y es viable',
      ),
      weight: 2,
    },
    levelled(
      'transferencia',
      'Transferencia',
      'Solo sirve en este centro',
      'Serviría con cambios',
      'Otro centro podría repetirlo',
    ),
    {
      ...plain,
      id: 'valoracion',
      kind: 'comment' as const,
      title: 'Valoración general',
      commentRequired: true,
    },
  ];
  return {
    name: 'Niveles descritos, con un criterio eliminatorio',
    description: 'Un ejemplo inventado.',
    tieBreak: ['metodo'],
    minimum: 4,
    sections: [{ id: 'propuesta', title: 'La propuesta', criteria }],
  };
}
