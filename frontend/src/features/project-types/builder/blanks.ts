import type { ColumnDto, FieldOptionDto, FormFieldDto } from '#api/generated/api.schemas';
import { newKey } from '#lib/text';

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
