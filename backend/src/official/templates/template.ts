import { folded, listed } from '#platform/text/spanish';

// A template is lines of text with variables in double braces. It has no logic, and nothing in it is run.
//
//   # Resuelvo                    a heading
//   1. Conceder {{ayudas}}.       a numbered point, drawn as «Primero. Conceder…»
//   {{recursos}}                  any other line is a paragraph

export type Values = Readonly<Record<string, string>>;

export interface FilledLine {
  isHeading: boolean;
  text: string;
}

export interface TemplateKind {
  title: string;
  /** In Spanish: when it is used, and what the portal adds around it. */
  purpose: string;
  /** What each variable stands for, by its name. */
  variables: Values;
  /** Without these the document would not be lawful, or would not say what it is for. */
  required: readonly string[];
  shipped: string;
}

const VARIABLE = /\{\{([^{}\n]*)\}\}/g;
const HEADING = /^#+\s+/;
const POINT = /^\d{1,2}[.)]\s+/;

const ORDINALS = [
  'Primero',
  'Segundo',
  'Tercero',
  'Cuarto',
  'Quinto',
  'Sexto',
  'Séptimo',
  'Octavo',
  'Noveno',
  'Décimo',
  'Undécimo',
  'Duodécimo',
  'Decimotercero',
  'Decimocuarto',
  'Decimoquinto',
  'Decimosexto',
  'Decimoséptimo',
  'Decimoctavo',
  'Decimonoveno',
  'Vigésimo',
];

/** «{{ Órgano }}» is `organo`: a word processor adds the accent by itself. */
const nameIn = (typed: string): string => folded(typed).trim();

export function variablesIn(text: string): string[] {
  return [...text.matchAll(VARIABLE)].map(([, typed = '']) => nameIn(typed));
}

function valueOf(values: Values, name: string): string {
  return Object.hasOwn(values, name) ? (values[name] ?? '') : '';
}

/** The text with each variable's value in its place, and nothing else changed. */
export function withValues(text: string, values: Values): string {
  return text.replace(VARIABLE, (_whole, typed: string) => valueOf(values, nameIn(typed)));
}

/** Why the text cannot be this kind's template, in Spanish. */
export function templateFault(
  text: string,
  { variables, required }: Pick<TemplateKind, 'variables' | 'required'>,
): string | undefined {
  const braced = (names: readonly string[]): string =>
    listed([...new Set(names)].slice(0, 5).map((name) => `{{${name.slice(0, 40)}}}`));
  const used = variablesIn(text);
  const unknown = used.filter((name) => !Object.hasOwn(variables, name));
  if (unknown.length > 0)
    return `Esta plantilla no tiene ${braced(unknown)}. Elige las variables de su lista.`;
  const stray = text.split('\n').findIndex((line) => /[{}]/.test(line.replace(VARIABLE, '')));
  if (stray >= 0)
    return `En la línea ${stray + 1} hay una llave suelta. Una variable va entre llaves dobles, como {{convocatoria}}.`;
  const missing = required.filter((name) => !used.includes(name));
  return missing.length > 0 ? `La plantilla tiene que llevar ${braced(missing)}.` : undefined;
}

/**
 * Each line's part is settled before any value goes in, so a value is always plain text. A line whose
 * variables are all empty is left out, and so is a heading that loses all its lines in that way.
 */
export function filled(template: string, values: Values): FilledLine[] {
  const isVoid = (line: string): boolean => {
    const names = variablesIn(line);
    return names.length > 0 && names.every((name) => !valueOf(values, name));
  };
  const lines = template.split('\n').flatMap((line) => line.trim() || []);
  let points = 0;
  return lines.flatMap((line, index) => {
    const isHeading = HEADING.test(line);
    if (isHeading) points = 0;
    const under = isHeading ? linesUnder(lines, index) : [];
    if (isVoid(line) || (under.length > 0 && under.every(isVoid))) return [];
    const ordinal = POINT.test(line) ? `${ORDINALS[points++] ?? points}. ` : '';
    const text = withValues(line.replace(isHeading ? HEADING : POINT, ''), values);
    return [{ isHeading, text: ordinal + text.trim() }];
  });
}

function linesUnder(lines: readonly string[], heading: number): string[] {
  const next = lines.findIndex((line, index) => index > heading && HEADING.test(line));
  return lines.slice(heading + 1, next < 0 ? undefined : next);
}

/** A notice has no layout: each line is a paragraph. */
export function filledAsText(template: string, values: Values): string {
  return filled(template, values)
    .map(({ text }) => text)
    .join('\n\n');
}
