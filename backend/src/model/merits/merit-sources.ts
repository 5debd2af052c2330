import { shownFields } from '#model/convocatorias/conditions';
import { holdsRows, rulesOf } from '#model/convocatorias/field-types';
import type { FormDefinition } from '#model/convocatorias/form';
import {
  EducationalCenter,
  territoriesOf,
  territoryOf,
} from '#model/master-records/educational-center.entity';
import {
  isAnswered,
  isBlankRow,
  partnerCenterIdsOf,
  type ProjectContent,
  rowsOf,
} from '#model/proyectos/content';
import { LIMITS } from '#platform/limits';
import { OWNERSHIP_LABELS } from '#platform/text/ownership';
import { counted, formatEuros, formatNumber, listed, yesOrNo } from '#platform/text/spanish';
import { plainEmail } from '#platform/text/tidy';
import type { Merit, MeritReading, MeritSource } from './merit.js';

/** All that a merit can look at. */
export interface MeritFacts {
  form: FormDefinition;
  content: Pick<ProjectContent, 'centerId' | 'familyIds' | 'answers' | 'team' | 'partners'>;
  centers: ReadonlyMap<number, EducationalCenter>;
  familyNames: ReadonlyMap<number, string>;
  /** The addresses of the members who have not accepted. */
  absent: ReadonlySet<string>;
  /** The lead centre has had an award in an earlier call. */
  wasAwarded: boolean;
}

export interface Evidence extends MeritReading {
  /** In Spanish: what was found. */
  basis: string;
  /** What was counted. If it changes the merit is validated again, even where the count stays. */
  counted?: unknown;
}

interface SourceRules {
  /** What it gives: a figure, values, or either, as the question decides. */
  gives: 'figure' | 'one value' | 'values' | 'either';
  read(facts: MeritFacts, merit: Merit): Evidence;
}

function tally(
  names: readonly string[],
  one: string,
  many: string,
  identities: unknown = names.toSorted(),
): Evidence {
  const count = counted(names.length, one, many);
  return {
    amount: names.length,
    values: [],
    counted: identities,
    basis: names.length > 0 ? `${count}: ${listed(names)}.` : `${count}.`,
  };
}

function value(values: readonly string[], basis: string): Evidence {
  return { amount: values.length, values, basis };
}

const leadOf = ({ centers, content }: MeritFacts): EducationalCenter | undefined =>
  centers.get(content.centerId ?? 0);

const partnerCentersOf = ({ centers, content }: MeritFacts): EducationalCenter[] =>
  [...new Set(partnerCenterIdsOf(content))].flatMap((id) =>
    id === content.centerId ? [] : (centers.get(id) ?? []),
  );

const familiesOf = ({ content, familyNames }: MeritFacts): string[] =>
  content.familyIds.flatMap((id) => familyNames.get(id) ?? []);

/** A figure is its own amount, a table has its rows, a choice its ticked options, and any other answer counts as one. */
function readAnswer({ form, content }: MeritFacts, { fieldId }: Merit): Evidence {
  const field = shownFields(form, content.answers).find(({ id }) => id === fieldId);
  const answer = field && content.answers[field.id];
  if (!field || !isAnswered(answer)) return value([], 'Sin respuesta.');
  if (holdsRows(field)) {
    const rows = rowsOf(answer).filter((row) => !isBlankRow(field, row));
    return {
      amount: rows.length,
      values: [],
      counted: rows.map(({ cells }) => cells),
      basis: `${counted(rows.length, 'fila', 'filas')} en «${field.label}».`,
    };
  }
  const { isFigure, exportedAs, text, pointsAt } = rulesOf(field);
  if (isFigure) {
    const figure = typeof answer === 'number' && Math.abs(answer) <= LIMITS.cents ? answer : 0;
    return exportedAs === 'money'
      ? { amount: figure / 100, values: [], basis: `${field.label}: ${formatEuros(figure)}.` }
      : { amount: figure, values: [], basis: `${field.label}: ${formatNumber(figure)}.` };
  }
  const values = [answer].flat().flatMap((one) => (typeof one === 'object' ? [] : String(one)));
  const words =
    typeof answer === 'boolean'
      ? yesOrNo(answer)
      : !pointsAt &&
        text?.(answer, field, { center: new Map(), family: new Map(), file: new Map() });
  return {
    amount: answer === false ? 0 : values.length,
    values,
    basis: `${field.label}: ${words || 'tiene respuesta'}.`,
  };
}

export const SOURCE_RULES: Record<MeritSource, SourceRules> = {
  partner_centers: {
    gives: 'figure',
    read(facts) {
      const centers = partnerCentersOf(facts);
      return tally(
        centers.map(({ name }) => name),
        'centro socio',
        'centros socios',
        centers.map(({ id }) => id).sort(),
      );
    },
  },
  companies: {
    gives: 'figure',
    read: ({ content }) =>
      tally(
        content.partners.flatMap(({ kind, name }) => (kind === 'company' && name.trim()) || []),
        'empresa',
        'empresas',
      ),
  },
  members: {
    gives: 'figure',
    read({ content, absent }, { roleId }) {
      const members = content.team.filter(
        ({ name, email, role }) =>
          name.trim() && !absent.has(plainEmail(email)) && (!roleId || role === roleId),
      );
      return {
        amount: members.length,
        values: [],
        counted: members.map(({ email }) => plainEmail(email)).sort(),
        basis: `${counted(members.length, 'persona', 'personas')}.`,
      };
    },
  },
  families: {
    gives: 'figure',
    read: (facts) =>
      tally(
        familiesOf(facts),
        'familia profesional',
        'familias profesionales',
        facts.content.familyIds,
      ),
  },
  territories: {
    gives: 'figure',
    read: (facts) =>
      tally(
        territoriesOf([leadOf(facts) ?? [], partnerCentersOf(facts)].flat()),
        'territorio',
        'territorios',
      ),
  },
  territory: {
    gives: 'one value',
    read(facts) {
      const lead = leadOf(facts);
      const places = [lead?.island ?? [], lead?.province ?? []].flat();
      return value(
        places,
        places.length > 0
          ? `El centro coordinador está en ${territoryOf(lead)}.`
          : 'No consta dónde está el centro coordinador.',
      );
    },
  },
  ownership: {
    gives: 'one value',
    read(facts) {
      const ownership = leadOf(facts)?.ownership;
      return ownership
        ? value(
            [ownership],
            `El centro coordinador es ${OWNERSHIP_LABELS[ownership].toLowerCase()}.`,
          )
        : value([], 'No consta la titularidad del centro coordinador.');
    },
  },
  family: {
    gives: 'values',
    read: (facts) =>
      value(
        facts.content.familyIds.map(String),
        `${listed(familiesOf(facts)) || 'Sin familia profesional'}.`,
      ),
  },
  no_prior_award: {
    gives: 'figure',
    read({ content: { centerId }, wasAwarded }) {
      const basis = wasAwarded
        ? 'El centro coordinador ya tuvo ayuda en una convocatoria anterior.'
        : 'El centro coordinador no ha tenido ayuda en convocatorias anteriores del portal.';
      return {
        amount: Number(centerId !== null && !wasAwarded),
        values: [],
        counted: centerId,
        basis: centerId ? basis : 'Falta el centro coordinador.',
      };
    },
  },
  answer: { gives: 'either', read: readAnswer },
};
