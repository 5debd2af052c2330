import type {
  ColumnDto,
  FieldOptionDto,
  FieldType,
  FormFieldDto,
} from '#api/generated/api.schemas';
import { newKey } from '#lib/text';

export const TYPE_LABELS: Record<FieldType, string> = {
  short_text: 'Texto corto',
  long_text: 'Texto largo',
  number: 'Número',
  money: 'Importe',
  date: 'Fecha',
  yes_no: 'Sí o no',
  choice: 'Una opción entre varias',
  multi_choice: 'Varias opciones',
  center: 'Centro',
  family: 'Familia profesional',
  email: 'Correo electrónico',
  phone: 'Teléfono',
  url: 'Dirección web',
  tax_id: 'NIF, NIE o CIF',
  file: 'Archivo',
  table: 'Tabla de filas repetidas',
  notice: 'Aviso, sin respuesta',
  declaration: 'Declaración que se marca',
};

/** The server hides their answers from a blind reader, whatever the form says. */
export const ALWAYS_IDENTIFYING: readonly FieldType[] = [
  'center',
  'email',
  'phone',
  'url',
  'tax_id',
];

export const blankOption = (): FieldOptionDto => ({ id: newKey(), label: '' });
export const blankColumn = (): ColumnDto => ({
  id: newKey(),
  type: 'short_text',
  label: '',
  required: true,
});
export const blankField = (): FormFieldDto => ({
  id: newKey(),
  type: 'long_text',
  label: '',
  required: true,
});

/** Bounds mean something else under another type, so they go. Options pass between the two choices. */
export function retyped(
  { options, columns }: FormFieldDto,
  type: FieldType,
): Partial<FormFieldDto> {
  return {
    type,
    min: undefined,
    max: undefined,
    ...(!type.endsWith('_text') && { maxLength: undefined }),
    options: type.endsWith('choice') ? (options ?? [blankOption(), blankOption()]) : undefined,
    columns: type === 'table' ? (columns ?? [blankColumn()]) : undefined,
  };
}
