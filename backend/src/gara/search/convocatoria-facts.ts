// A call's settings in sentences, so that a search finds what the portal will really enforce.
import type { ConvocatoriaDto, ProjectTypeDto } from '#convocatorias/convocatoria.dto';
import { DAYS_TO_OPEN } from '#deadlines/notified-term';
import type { BudgetSection } from '#model/convocatorias/form';
import { criteriaOf, isScored } from '#model/convocatorias/rubric';
import { spelledDay, spelledOut } from '#platform/clock/days';
import {
  amountRules,
  centerRules,
  endorsementRules,
  partnerRules,
  teamRules,
  type Vocabulary,
} from '#platform/text/rules-in-words';
import {
  counted,
  countedWorkingDays,
  formatEuros,
  formatNumber,
  listed,
} from '#platform/text/spanish';
import { NO_MONEY_WORDS, RULE_WORDS } from '#resoluciones/lists/list-words';
import { type Passage, shortened } from './passages.js';

type Sentence = string | false | 0 | null | undefined;

export function convocatoriaFacts(
  convocatoria: ConvocatoriaDto,
  zone: string,
  vocabulary: Vocabulary,
): Passage[] {
  const eachType = (say: (type: ProjectTypeDto) => Sentence[]): Sentence[] =>
    convocatoria.projectTypes.map((type) => {
      const text = say(type).filter(Boolean).join(' ');
      return text && `${type.name}: ${text}`;
    });
  const facts: Record<string, Sentence[]> = {
    'Plazo de presentación': [
      convocatoria.opensOn &&
        `Las solicitudes se presentan desde el ${spelledDay(convocatoria.opensOn)}.`,
      convocatoria.closes && `La fecha límite es el ${spelledOut(convocatoria.closes.at, zone)}.`,
    ],
    'Plazos para subsanar, alegar y aceptar': termsOf(convocatoria),
    'Fechas de evaluación, ejecución y justificación': datesOf(convocatoria),
    'Crédito total y reparto': [
      ...(convocatoria.projectTypes.length > 0 &&
      convocatoria.projectTypes.every(({ limits }) => limits.noMoney)
        ? [NO_MONEY_WORDS]
        : [
            `La convocatoria tiene un crédito total de ${formatEuros(convocatoria.credit)}.`,
            RULE_WORDS[convocatoria.allocationRule],
          ]),
      ...eachType(({ creditShare, maxAwards }) => [
        creditShare && `Tiene reservados ${formatEuros(creditShare)}.`,
        maxAwards && `Concede como mucho ${counted(maxAwards, 'ayuda', 'ayudas')}.`,
      ]),
    ],
    'Número de proyectos por persona y por centro': [
      `Cada persona puede presentar ${atMost(convocatoria.maxPerPresentador)}.`,
      `Cada centro puede presentar ${atMost(convocatoria.maxPerCenter)}.`,
    ],
    'Modalidades y socios necesarios': eachType(({ description, form }) => [
      description,
      form.minPartnerCenters + form.minPartnerCompanies === 0
        ? 'No es obligatorio tener socios.'
        : `Necesita al menos ${counted(form.minPartnerCenters, 'centro socio', 'centros socios')} y ${counted(form.minPartnerCompanies, 'empresa', 'empresas')}.`,
    ]),
    'Quién puede participar: centros, equipo y límites': eachType(({ form }) =>
      form.limits || form.teamRoles.some(({ min, max }) => min ?? max)
        ? [...centerRules(form, vocabulary), ...teamRules(form), ...partnerRules(form, vocabulary)]
        : [],
    ),
    'Visto bueno del centro, compromisos y aceptación del equipo': eachType(({ form }) =>
      endorsementRules(form),
    ),
    'Importe máximo y topes del presupuesto': eachType(({ form }) => [
      ...amountRules(form),
      ...(form.limits?.fixedAmounts ? [] : form.budgetSections.map(capOf)),
    ]),
    'Documentos que hay que adjuntar': eachType(({ form }) =>
      form.attachments.map(
        ({ title, help = '', required, perPartner }) =>
          `${title} (${required ? 'obligatorio' : 'opcional'}${perPartner ? ', uno por socio' : ''}). ${help}`,
      ),
    ),
    'Horas para el profesorado del equipo': eachType(({ form }) =>
      form.teamRoles.map(
        ({ title, teachingHours = 0, otherHours = 0 }) =>
          `${title}, ${formatNumber(teachingHours)} horas lectivas y ${formatNumber(otherHours)} complementarias a la semana.`,
      ),
    ),
    'Criterios de valoración y puntuación mínima': criteriaLines(convocatoria.projectTypes),
    'Quién evalúa': [
      `Cada proyecto lo evalúan ${counted(convocatoria.evaluatorsPerProject, 'persona', 'personas')}.`,
      convocatoria.blindReview
        ? 'La revisión es ciega: quien evalúa no ve de quién es el proyecto ni su centro.'
        : 'La revisión no es ciega: quien evalúa ve de quién es el proyecto.',
    ],
  };
  return factPassages(facts);
}

/** A passage for each heading that has something to say. */
export function factPassages(facts: Record<string, Sentence[]>): Passage[] {
  return shortened(
    Object.entries(facts).map(([title, sentences]) => ({
      title,
      body: sentences.filter(Boolean).join('\n'),
      anchor: '',
    })),
  );
}

function atMost(limit: number | null | undefined): string {
  return limit ? `como máximo ${counted(limit, 'proyecto', 'proyectos')}` : 'proyectos sin límite';
}

function termsOf(convocatoria: ConvocatoriaDto): Sentence[] {
  const {
    subsanacionDays,
    subsanacionExtendable,
    alegacionDays = 0,
    acceptanceDays = 0,
  } = convocatoria;
  return [
    `Para responder a una subsanación hay ${countedWorkingDays(subsanacionDays)}, ${subsanacionExtendable ? 'y se puede pedir una prórroga' : 'sin prórroga'}.`,
    alegacionDays > 0
      ? `Para presentar una alegación tras la lista provisional hay ${countedWorkingDays(alegacionDays)}.`
      : 'No hay plazo de alegaciones.',
    `Para aceptar la ayuda hay ${countedWorkingDays(acceptanceDays)}.`,
    convocatoria.termsFrom === 'acceso' &&
      `El plazo de una subsanación o de una oferta cuenta desde que se abre su notificación y, como muy tarde, ${DAYS_TO_OPEN} días naturales después de ponerla a disposición. El de una lista cuenta desde su publicación.`,
  ];
}

function datesOf(convocatoria: ConvocatoriaDto): Sentence[] {
  const { evaluationsDueOn, executionStartsOn, executionEndsOn, justificationDueOn } = convocatoria;
  return [
    evaluationsDueOn && `Las evaluaciones se envían hasta el ${spelledDay(evaluationsDueOn)}.`,
    executionStartsOn && `El periodo de ejecución empieza el ${spelledDay(executionStartsOn)}.`,
    executionEndsOn && `La ejecución termina el ${spelledDay(executionEndsOn)}.`,
    justificationDueOn && `El plazo para justificar termina el ${spelledDay(justificationDueOn)}.`,
  ];
}

function capOf({ title, maxAmount, maxPercent }: BudgetSection): string {
  const caps = [
    maxAmount !== undefined && formatEuros(maxAmount),
    maxPercent !== undefined && `el ${formatNumber(maxPercent)} % del total`,
  ].filter((cap) => cap !== false);
  return `${title}, ${caps.length > 0 ? `como máximo ${listed(caps)}` : 'sin tope propio'}.`;
}

/** Types that share a rubric's wording are told together. */
function criteriaLines(types: readonly ProjectTypeDto[]): Sentence[] {
  const namesByText = new Map<string, string[]>();
  for (const { name, rubric } of types) {
    if (!rubric) continue;
    const least = (minimum?: number): string =>
      minimum ? `, con un mínimo de ${formatNumber(minimum)}` : '';
    const text = [
      `la rúbrica suma ${formatNumber(rubric.maxTotal)} puntos${least(rubric.minimum)}.`,
      ...criteriaOf(rubric)
        .filter(isScored)
        .map(
          ({ title, description, maxPoints, weight, minimum }) =>
            `${title}, hasta ${formatNumber(maxPoints)} puntos${weight === 1 ? '' : ` con peso ${formatNumber(weight)}`}${least(minimum)}. ${description}`,
        ),
      ...(rubric.merits ?? []).map(
        ({ title, description, maxPoints, minimum }) =>
          `Mérito que calcula el portal (autobaremación): ${title}, hasta ${formatNumber(maxPoints)} puntos${least(minimum)}. ${description}`,
      ),
    ].join('\n');
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => `${listed(names)}: ${text}`);
}
