import type { FormFieldDto } from '../../api/generated/api.schemas';

// The server gives a table's problems one target, and starts each cell's with its row and column.

export function isCellFault(message: string): boolean {
  return /^Fila \d+, «/.test(message);
}

export function cellFault(
  messages: string[],
  rowIndex: number,
  { label }: Pick<FormFieldDto, 'label'>,
): string | undefined {
  const place = `Fila ${rowIndex + 1}, «${label}»: `;
  return messages.find((message) => message.startsWith(place))?.slice(place.length);
}
