// Inputs that hold other values: lists, objects and dictionaries.
import { applyDecorators } from '@nestjs/common';
import type { ApiPropertyOptions } from '@nestjs/swagger';
import { Transform, Type } from 'class-transformer';
import { ValidateNested } from 'class-validator';
import { ROLES } from '#platform/access/roles';
import { formatNumber } from '#platform/text/spanish';
import { cleaned } from '#platform/text/tidy';
import { Input, isId, KEY, type Presence, type Range } from './input.decorators.js';

export function ListOf(
  label: string,
  schema: ApiPropertyOptions,
  isItem: (item: unknown) => boolean,
  options: Range,
): PropertyDecorator {
  const { min = 0, max } = options;
  return Input(label, options, { ...schema, isArray: true }, (value) => {
    if (!Array.isArray(value)) return 'debe ser una lista';
    if (value.length < min) return `necesita al menos ${min === 1 ? 'un elemento' : min}`;
    if (value.length > max) return `admite ${formatNumber(max)} elementos como mucho`;
    return value.every(isItem) ? undefined : 'contiene un valor que no es válido';
  });
}

export function Ids(label: string, options: Range): PropertyDecorator {
  return ListOf(label, { type: 'integer' }, isId, options);
}

export function RoleList(options: Omit<Range, 'max'> = {}): PropertyDecorator {
  const isRole = (item: unknown): boolean => ROLES.some((role) => role === item);
  return ListOf('Roles', { enum: [...ROLES], enumName: 'Role' }, isRole, {
    ...options,
    max: ROLES.length,
  });
}

export function Objects(label: string, type: new () => object, options: Range): PropertyDecorator {
  return applyDecorators(
    Type(() => type),
    ListOf(label, { type }, isRecord, options),
    ValidateNested({ each: true, message: `«${label}» contiene un valor que no es válido.` }),
  );
}

/** Optional changes by key, where null removes an entry. */
export function Dictionary(
  label: string,
  valueSchema: { type: string } | { oneOf: object[] },
  isValue: (value: unknown) => boolean,
): PropertyDecorator {
  // Null has to go beside a type, and may match only one of several.
  const additionalProperties =
    'oneOf' in valueSchema
      ? {
          oneOf: valueSchema.oneOf.map((one, index) =>
            index === 0 ? { ...one, nullable: true } : one,
          ),
        }
      : { ...valueSchema, nullable: true };
  const schema = { type: Object, additionalProperties };
  const validation = Input(label, { optional: true }, schema, (dictionary) => {
    if (!isRecord(dictionary)) return 'debe ser un objeto';
    const [key] =
      Object.entries(dictionary).find(
        ([name, value]) => !KEY.test(name) || (value !== null && !isValue(value)),
      ) ?? [];
    return key === undefined ? undefined : `tiene un valor no válido en «${key.slice(0, 40)}»`;
  });
  return applyDecorators(
    Transform(({ value }: { value: unknown }) => cleaned(value)),
    validation,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function Nested(
  label: string,
  type: new () => object,
  presence: Presence = {},
): PropertyDecorator {
  return applyDecorators(
    Type(() => type),
    Input(label, presence, { type }, (value) =>
      isRecord(value) ? undefined : 'debe ser un objeto',
    ),
    ValidateNested({ message: `«${label}» no es válido.` }),
  );
}

export function isKey(value: unknown): value is string {
  return typeof value === 'string' && KEY.test(value);
}
