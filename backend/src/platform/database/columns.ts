import { Check, Column, PrimaryGeneratedColumn } from 'typeorm';

interface Nullable {
  nullable?: boolean;
}

export function IdColumn(): PropertyDecorator {
  return PrimaryGeneratedColumn('identity', { type: 'integer', generatedIdentity: 'BY DEFAULT' });
}

/** Text that sorts in Spanish order, whatever the database's own locale. */
export function NameColumn(options: Nullable = {}): PropertyDecorator {
  return Column({ type: 'text', collation: 'es-x-icu', ...options });
}

export function CentsColumn(options: Nullable = {}): PropertyDecorator {
  return Column('bigint', options);
}

export function InstantColumn(options: Nullable = {}): PropertyDecorator {
  return Column('timestamptz', options);
}

export function CheckOneOf(
  name: string,
  column: string,
  values: readonly string[],
): ClassDecorator {
  return Check(name, `${column} IN (${values.map((value) => `'${value}'`).join(', ')})`);
}
