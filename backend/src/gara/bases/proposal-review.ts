// What an administrador has to know about a proposal before making a draft of it.
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import { dateFaults } from '#convocatorias/convocatoria-dates';
import { ConvocatoriaInputDto, ProjectTypeInputDto } from '#convocatorias/convocatoria-input.dto';
import { sharesFault } from '#convocatorias/credit-shares';
import { formFaults } from '#convocatorias/forms/form-definition';
import { normalisedForm } from '#convocatorias/forms/normalised-form';
import { rubricFaults } from '#convocatorias/rubrics/rubric-definition';
import { NewRubricDto } from '#convocatorias/rubrics/rubric.dto';
import { maxTotal } from '#convocatorias/rubrics/score';
import { looseKey } from '#platform/tables/guess-columns';
import { sumOf } from '#platform/text/decimal';
import { formatEuros, formatNumber, listed } from '#platform/text/spanish';
import { labelOf, soughtAs, type SoughtKey } from './catalogue.js';
import type { Finding } from '#model/gara/bases-reading.entity';
import { subjectOf } from './findings.js';
import type { Proposal, ProposedType } from './proposal.js';

export interface ProposalReview {
  /** The portal would refuse the draft for these. */
  obstacles: string[];
  /** Sums that do not add up. The draft can be made, and mended afterwards. */
  warnings: string[];
  /** What the document did not give, and what the draft has instead. */
  missing: string[];
}

const messagesOf = (errors: readonly ValidationError[]): string[] =>
  errors.flatMap(({ constraints = {}, children = [] }) => [
    ...Object.values(constraints),
    ...messagesOf(children),
  ]);

/** What the API's own checks say of this input. */
const refusalsOf = (Dto: new () => object, input: object): string[] =>
  messagesOf(validateSync(plainToInstance(Dto, JSON.parse(JSON.stringify(input)) as object)));

export function lacksMaximum({ maxAmount, limits }: ProposedType): boolean {
  return maxAmount === 0 && !limits?.noMoney && !limits?.fixedAmounts?.length;
}

export function reviewOf(
  findings: readonly Finding[],
  { convocatoria, types }: Proposal,
): ProposalReview {
  const inType = (type: ProposedType, messages: (string | false)[]): string[] =>
    messages.flatMap((message) =>
      !message ? [] : types.length > 1 ? `${type.name}: ${message}` : message,
    );
  const contradicted = findings.filter(
    (one, index) =>
      !soughtAs(one.field)?.repeats &&
      findings.findIndex((other) => subjectOf(other) === subjectOf(one)) < index,
  );
  const input = { ...convocatoria, calendarId: 1 } as ConvocatoriaInputDto;
  const { credit } = input;
  const rubrics = types.map(({ rubric }) => JSON.stringify(rubric));
  const pools = types.map(({ creditShare, limits, rubric }, index) => ({
    ...{ creditShare, noMoney: limits?.noMoney },
    rubricId: rubric ? rubrics.indexOf(rubrics[index] ?? '') + 1 : null,
  }));
  const shared = sumOf(pools.map(({ creditShare }) => creditShare ?? 0));
  const isAllShared = pools.every(({ creditShare, noMoney }) => creditShare ?? noMoney);

  const obstacles = [
    ...contradicted.map(
      (one) => `Hay más de un valor para ${labelOf(one)}: deja marcado solo el bueno.`,
    ),
    ...refusalsOf(ConvocatoriaInputDto, input),
    ...Object.values(dateFaults(input)),
    ...types.flatMap((type) =>
      inType(type, [
        ...refusalsOf(ProjectTypeInputDto, { ...type, rubricId: null }),
        ...Object.values(formFaults(normalisedForm(type))),
        ...(type.rubric
          ? [
              ...refusalsOf(NewRubricDto, { ...type.rubric, name: type.name }),
              ...Object.values(rubricFaults(type.rubric)),
            ]
          : []),
      ]),
    ),
  ];
  const warnings = [
    (credit > 0 && sharesFault(credit, pools)) || [],
    isAllShared && shared > 0 && shared < credit
      ? `Los créditos de las modalidades suman ${formatEuros(shared)}, y el total es de ${formatEuros(credit)}.`
      : [],
    ...types.map((type) => {
      const [total, pool] = [type.rubric ? maxTotal(type.rubric) : 0, type.creditShare ?? credit];
      return inType(type, [
        type.statedTotal !== undefined &&
          total !== type.statedTotal &&
          `Los criterios suman ${formatNumber(total)} puntos, y las bases dicen ${formatNumber(type.statedTotal)}.`,
        pool > 0 &&
          type.maxAmount > pool &&
          `El importe máximo por proyecto supera el crédito, que es de ${formatEuros(pool)}.`,
      ]);
    }),
  ].flat();
  return { obstacles: [...new Set(obstacles)], warnings, missing: missingFrom(findings, types) };
}

const INSTEAD: [fields: SoughtKey[], text: string, forMoney?: true][] = [
  [['titulo'], 'El título: escríbelo aquí.'],
  [['inicio_plazo'], 'El primer día para presentar: queda vacío.'],
  [['fin_plazo'], 'El último día para presentar: queda vacío.'],
  [['credito'], 'El crédito total: queda a cero.', true],
  [['inicio_ejecucion', 'fin_ejecucion'], 'Las fechas de la ejecución: quedan vacías.'],
  [['fin_justificacion'], 'El fin de la justificación: queda vacío.'],
  [['dias_subsanacion'], 'El plazo para subsanar: se ponen 10 días hábiles.'],
  [['dias_alegaciones'], 'El plazo para alegar: se ponen 10 días hábiles.'],
  [['dias_aceptacion'], 'El plazo para aceptar la ayuda: se ponen 10 días hábiles.'],
  [['modalidad'], 'Las modalidades: se crea una sola, «General».'],
  [
    ['partida', 'tope_partida', 'porcentaje_partida', 'importe_fijo'],
    'Las partidas del presupuesto: se pone una sola, sin tope propio.',
    true,
  ],
  [
    ['apartado', 'caracteres_apartado', 'plan_de_trabajo'],
    'Los apartados de la solicitud: se ponen los de la plantilla «Innovación aplicada».',
  ],
  [
    ['documento', 'documento_opcional', 'documento_por_socio'],
    'Los documentos que se adjuntan: no se pide ninguno.',
  ],
  [['criterio'], 'Los criterios de valoración: tendrás que elegir una rúbrica.'],
];

/** A thing that only some types lack is said of those. */
function missingFrom(findings: readonly Finding[], types: readonly ProposedType[]): string[] {
  return INSTEAD.flatMap(([fields, text, forMoney]) => {
    const found = findings.filter(({ field }) => fields.some((one) => one === field));
    const concerned = types.filter(({ limits }) => !(forMoney && limits?.noMoney));
    const lacking = concerned.filter(
      ({ name }) => !found.some(({ type }) => !type || looseKey(type) === looseKey(name)),
    );
    if (lacking.length === 0) return [];
    return lacking.length === concerned.length
      ? text
      : `${listed(lacking.map(({ name }) => name))}. ${text}`;
  });
}
