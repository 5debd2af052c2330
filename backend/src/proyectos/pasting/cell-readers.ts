import { answerFaults, rulesOf } from '#model/convocatorias/field-types';
import type { FormField } from '#model/convocatorias/form';
import type { Cell } from '#model/proyectos/content';
import { RowFault } from '#platform/imports/read-rows';
import { centsReader } from '#platform/imports/typed-amounts';
import { dayReader } from '#platform/imports/typed-days';
import { plainCode, yesOrNo } from '#platform/imports/typed-values';
import { looseKey } from '#platform/tables/guess-columns';
import { eitherOf } from '#platform/text/spanish';
import { tidyText } from '#platform/text/tidy';

/** Something that a cell can name: an option, a centre or a family. */
export interface Choice {
  id: string | number;
  name: string;
  code?: string;
}

export type Directory = Record<'center' | 'family', Choice[]>;

export type CellReader = (typed: string) => Cell | RowFault;

function chosen(
  choices: readonly Choice[],
  missing: string,
): (typed: string) => Choice['id'] | RowFault {
  const keyed = choices.map((choice) => ({ ...choice, key: looseKey(choice.name) }));
  return (typed) => {
    const [key, code] = [looseKey(typed), plainCode(typed)];
    const exact = keyed.filter((one) => one.key === key || one.code === code);
    // «IES Teide (38001234)» has both the name and the code, and «Docente» is the start of one role.
    const [first, second] =
      exact.length > 0
        ? exact
        : keyed.filter((one) =>
            one.code
              ? key.includes(one.code.toLowerCase()) && key.includes(one.key)
              : key.length > 3 && one.key.startsWith(key),
          );
    if (first && !second) return first.id;
    return new RowFault(
      first?.code
        ? `Hay más de uno que se llama «${typed}»: escribe su código.`
        : `«${typed}» ${missing}.`,
    );
  };
}

async function figureReader(column: readonly string[], isMoney: boolean): Promise<CellReader> {
  const unsigned = (typed: string): string => typed.replace(/^[-−]|%/g, '');
  const cents = await centsReader(column.map(unsigned), { takesZero: true });
  if (isMoney) return cents;
  return (typed) => {
    const hundredths = cents(unsigned(typed));
    if (typeof hundredths === 'number' && !/€|eur/i.test(typed))
      return (/^[-−]/.test(typed) ? -hundredths : hundredths) / 100;
    return new RowFault(`No se entiende «${typed}» como número: escríbelo como 1234 o 12,5.`);
  };
}

async function valueReader(
  field: FormField,
  column: readonly string[],
  directory: Directory,
): Promise<CellReader> {
  const { pointsAt, isFigure, exportedAs, fixedAnswers, settings, hasLines } = rulesOf(field);
  if (pointsAt === 'center')
    return chosen(
      directory.center,
      'no está entre los centros: escribe su código, o déjalo vacío y elígelo después',
    );
  if (pointsAt === 'family') return chosen(directory.family, 'no es una familia profesional');
  if (isFigure) return figureReader(column, exportedAs === 'money');
  if (exportedAs === 'date') return dayReader(column);
  if (fixedAnswers) return (typed) => yesOrNo(field.label, typed) ?? false;
  if (!settings.includes('options')) return (typed) => (hasLines ? typed : tidyText(typed));

  const options = (field.options ?? []).map(({ id, label }) => ({ id, name: label }));
  const option = chosen(
    options,
    `no es una opción: elige entre ${eitherOf(options.slice(0, 8).map(({ name }) => `«${name}»`))}`,
  );
  if (!settings.includes('max')) return option;
  return (typed) => {
    // An option's own name may have a comma.
    const parts = option(typed) instanceof RowFault ? typed.split(/[;,·\n]/) : [typed];
    const ids = parts.flatMap((part) => (part.trim() ? [option(part.trim())] : []));
    return ids.find((id) => id instanceof RowFault) ?? [...new Set(ids as string[])];
  };
}

/** Reads a cell that is not empty. A text that is merely too long is taken, and the form then says so. */
export async function cellReader(
  field: FormField,
  column: readonly string[],
  directory: Directory,
): Promise<CellReader> {
  const read = await valueReader(field, column, directory);
  return (typed) => {
    const value = read(typed);
    if (value instanceof RowFault || rulesOf(field).isProse) return value;
    const [fault] = answerFaults(field, value);
    return fault ? new RowFault(fault.message) : value;
  };
}
