import type {
  ColumnDto,
  FieldOptionDto,
  FieldType,
  FormFieldDto,
} from '#api/generated/api.schemas';
import { traitsOf } from '#forms/field-types';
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

/** Bounds mean something else under another type, so they go. Options pass between the two choices. */
export function retyped(
  { options, columns }: FormFieldDto,
  type: FieldType,
): Partial<FormFieldDto> {
  const { settings = {} } = traitsOf({ type });
  return {
    type,
    min: undefined,
    max: undefined,
    ...(!settings.maxLength && { maxLength: undefined }),
    options: settings.options ? (options ?? [blankOption(), blankOption()]) : undefined,
    columns: settings.columns ? (columns ?? [blankColumn()]) : undefined,
  };
}
