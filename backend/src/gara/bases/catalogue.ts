// What Gara looks for in a call's bases. The keys are in Spanish, as the model writes them.

export const FINDING_GROUPS = [
  'convocatoria',
  'importes',
  'participantes',
  'formulario',
  'documentos',
  'rubrica',
] as const;
export type FindingGroup = (typeof FINDING_GROUPS)[number];

export interface Sought {
  group: FindingGroup;
  label: string;
  /** What its value is. With none, its name or its being there says all. */
  value?: 'text' | 'day' | 'euros' | 'count' | 'points' | 'percent';
  /** It is about one of several things, which it names. */
  named?: true;
  /** Its passage must have these words, folded. It is for what no figure can bear out. */
  cue?: RegExp;
  /** Nor may the sentence around its passage have these, which say the opposite. */
  denial?: RegExp;
  /** The bases can give it several values. */
  repeats?: true;
  /** What the model is told, if the label is not enough. */
  hint?: string;
}

const inGroup =
  (group: FindingGroup) =>
  (label: string, value?: Sought['value'], rest: Partial<Sought> = {}): Sought => ({
    group,
    label,
    value,
    ...rest,
  });

const [call, money, people, form, papers, rubric] = FINDING_GROUPS.map(inGroup) as [
  Make,
  Make,
  Make,
  Make,
  Make,
  Make,
];
type Make = ReturnType<typeof inGroup>;

const named = true;

const WORKING_DAYS = { cue: /\bdias\b/, denial: /^(?!.*habiles).*naturales/ };

/** «No podrán participar los centros privados» names them too. «Privados no concertados» denies only the second. */
const admitting = (word: string): Partial<Sought> => ({
  cue: new RegExp(word),
  denial: new RegExp(
    `\\b(no|ni|excepto|salvo|exclu\\w+)\\b.*${word}|${word}.*\\b(exclu|no (pod|pued))`,
  ),
});

export const SOUGHT = {
  titulo: call('Título', 'text', { hint: 'el nombre de la convocatoria, de hasta 200 caracteres' }),
  inicio_plazo: call('Primer día para presentar', 'day'),
  fin_plazo: call('Último día para presentar', 'day'),
  credito: call('Crédito total', 'euros'),
  inicio_ejecucion: call('Inicio de la ejecución', 'day'),
  fin_ejecucion: call('Fin de la ejecución', 'day'),
  fin_justificacion: call('Fin de la justificación', 'day'),
  dias_subsanacion: call('Días hábiles para subsanar', 'count', WORKING_DAYS),
  dias_alegaciones: call('Días hábiles para alegar', 'count', WORKING_DAYS),
  dias_aceptacion: call('Días hábiles para aceptar la ayuda', 'count', WORKING_DAYS),
  proyectos_por_centro: call('Proyectos por centro, como mucho', 'count'),
  proyectos_por_responsable: call('Proyectos que puede presentar una persona', 'count'),
  modalidad: call('Modalidad', undefined, {
    named,
    hint: 'cada modalidad, o cada grupo de centros con crédito separado',
  }),

  credito_modalidad: money('Crédito propio de la modalidad', 'euros'),
  maximo_ayudas: money('Máximo de proyectos que se aprueban', 'count'),
  importe_maximo: money('Importe máximo por proyecto', 'euros', {
    hint: 'si crece con los socios, el de un proyecto sin ellos',
  }),
  aumento_por_centro: money('Aumento por cada centro socio', 'euros'),
  techo: money('Techo del importe con socios', 'euros'),
  maximo_por_centro: money('Máximo de cada centro en un proyecto', 'euros'),
  importe_fijo: money('Importe fijo a elegir', 'euros', {
    repeats: true,
    hint: 'uno por cada cantidad a tanto alzado',
  }),
  sin_dotacion: money('Sin dotación económica', undefined, {
    cue: /\b(sin|no|ni|carece\w*)\b.*(dotacion|economic|financ|presupuest)/,
  }),
  partida: money('Partida del presupuesto', undefined, { named }),
  tope_partida: money('Tope de la partida', 'euros', { named }),
  porcentaje_partida: money('Porcentaje máximo de la partida', 'percent', { named }),

  minimo_personas: people('Mínimo de personas en el equipo', 'count'),
  maximo_personas: people('Máximo de personas en el equipo', 'count'),
  minimo_funcion: people('Mínimo de personas con la función', 'count', { named }),
  maximo_funcion: people('Máximo de personas con la función', 'count', {
    named,
    hint: 'por ejemplo, estudiantes',
  }),
  equipos_por_persona: people('Equipos en los que puede estar una persona', 'count'),
  minimo_centros: people('Mínimo de centros socios', 'count', {
    hint: 'sin contar el coordinador',
  }),
  maximo_centros: people('Máximo de centros socios', 'count', {
    hint: 'sin contar el coordinador',
  }),
  minimo_empresas: people('Mínimo de empresas', 'count'),
  maximo_empresas: people('Máximo de empresas', 'count'),
  maximo_entidades: people('Máximo de entidades', 'count', {
    hint: 'centros y empresas, con el coordinador',
  }),
  minimo_territorios: people('Mínimo de territorios distintos', 'count'),
  centros_publicos: people('Admite centros públicos', undefined, {
    ...admitting('public'),
    hint: 'solo si las bases limitan la titularidad',
  }),
  centros_concertados: people('Admite centros concertados', undefined, admitting('concertad')),
  centros_privados: people('Admite centros privados', undefined, {
    ...admitting('privad'),
    hint: 'no concertados',
  }),
  territorio: people('Admite centros de', undefined, {
    named,
    hint: 'cada isla o provincia, solo si no valen todas',
  }),

  apartado: form('Apartado de la solicitud', undefined, {
    named,
    hint: 'cada texto que hay que redactar',
  }),
  caracteres_apartado: form('Máximo de caracteres del apartado', 'count', {
    named,
    cue: /caracter/,
  }),
  plan_de_trabajo: form('Plan de trabajo con fechas', undefined, {
    named,
    hint: 'el apartado que pide un cronograma',
  }),

  documento: papers('Documento obligatorio', undefined, { named }),
  documento_opcional: papers('Documento opcional', undefined, { named }),
  documento_por_socio: papers('Documento de cada socio', undefined, { named }),

  criterio: rubric('Criterio', 'points', {
    named,
    hint: 'con su puntuación máxima; sin subcriterios',
  }),
  minimo_criterio: rubric('Mínimo del criterio', 'points', { named }),
  puntuacion_total: rubric('Puntuación total', 'points'),
  puntuacion_minima: rubric('Puntuación mínima', 'points'),
} satisfies Record<string, Sought>;

export type SoughtKey = keyof typeof SOUGHT;

export function soughtAs(field: string): Sought | undefined {
  return Object.hasOwn(SOUGHT, field) ? SOUGHT[field as SoughtKey] : undefined;
}

export function labelOf({
  field,
  name,
  type,
}: {
  field: string;
  name: string;
  type: string;
}): string {
  return [soughtAs(field)?.label, name && `«${name}»`, type && `(${type})`]
    .filter(Boolean)
    .join(' ');
}
