// Small forms and their people, for unit tests and route tests.
import type { FieldType } from '#model/convocatorias/field-types';
import type { FormDefinition, FormField } from '#model/convocatorias/form';
import type { Partner, TableRow, TeamMember } from '#model/proyectos/content';
import { FORM } from './samples.js';

export const OPTIONS = ['a', 'b', 'c'].map((id) => ({ id, label: `Opción ${id}` }));

/** Required, and labelled with its id. */
export function field(id: string, type: FieldType, changes: Partial<FormField> = {}): FormField {
  const options = type.endsWith('choice') && { options: OPTIONS };
  return { id, type, label: id, required: true, ...options, ...changes };
}

/** The sample form with these fields instead of its own. */
export function formWith(...fields: FormField[]): FormDefinition {
  return { ...FORM, sections: [{ ...FORM.sections[0], fields }] };
}

/** The sample form with these fields after its own. */
export function formPlus(...fields: FormField[]): FormDefinition {
  return formWith(...FORM.sections[0].fields, ...fields);
}

export function rows(...cells: TableRow['cells'][]): TableRow[] {
  return cells.map((row, index) => ({ id: `r${index}`, cells: row }));
}

export function member(email: string, changes: Partial<TeamMember> = {}): TeamMember {
  const id = email.toLowerCase().replace(/@.*|\W/g, '');
  return {
    id: `m${id}`,
    name: 'Iria Sosa',
    email,
    centerId: 1,
    role: 'Docente',
    taxId: '',
    ...changes,
  };
}

export function partnerCenter(centerId: number | null, id = `c${centerId}`): Partner {
  return { id, kind: 'center', centerId, name: '', taxId: '' };
}

export function company(name: string, changes: Partial<Partner> = {}): Partner {
  return { id: 'empresa', kind: 'company', centerId: null, name, taxId: '', ...changes };
}

export const messagesOf = (faults: { message: string }[]): string[] =>
  faults.map(({ message }) => message);
