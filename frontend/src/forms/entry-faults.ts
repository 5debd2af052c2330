import type { FormFieldDto } from '#api/generated/api.schemas';
import type { Sheet } from './sheet';

// The server gives a list's problems one target, and starts each with the entry that it is about.

export function isEntryFault(message: string): boolean {
  return /^(Fila \d+, «|(Persona|Centro socio|Empresa) \d+: )/.test(message);
}

function faultsAfter(
  { problems }: Pick<Sheet, 'problems'>,
  target: string,
  place: string,
): string[] {
  return problems
    .filter((problem) => problem.target === target && problem.message.startsWith(place))
    .map(({ message }) => message.slice(place.length));
}

/** `name` is the card's: «Persona 2». */
export function cardFaults(sheet: Pick<Sheet, 'problems'>, target: string, name: string): string[] {
  return faultsAfter(sheet, target, `${name}: `).map(
    (fault) => fault.charAt(0).toUpperCase() + fault.slice(1),
  );
}

export function cellFault(
  sheet: Pick<Sheet, 'problems'>,
  target: string,
  rowIndex: number,
  { label }: Pick<FormFieldDto, 'label'>,
): string | undefined {
  return faultsAfter(sheet, target, `Fila ${rowIndex + 1}, «${label}»: `)[0];
}
