import { Param, ValidationPipe, type PipeTransform } from '@nestjs/common';
import type { ValidationError } from 'class-validator';
import { invalidFields, notFound, type FieldErrors } from './api-error.js';
import { isId } from './input.decorators.js';

export function validationPipe(): ValidationPipe {
  return new ValidationPipe({
    transform: true,
    whitelist: true,
    exceptionFactory: (errors) => invalidFields(fieldErrors(errors, '')),
  });
}

/** Validates what the pipes do not see, such as the text parts of a multipart body. */
export function validated<Dto>(type: new () => Dto, value: unknown): Promise<Dto> {
  return validationPipe().transform(value, { type: 'body', metatype: type }) as Promise<Dto>;
}

function fieldErrors(errors: ValidationError[], prefix: string): FieldErrors {
  const fields: FieldErrors = {};
  for (const { property, constraints, children = [] } of errors) {
    const path = prefix + property;
    if (constraints) fields[path] = constraints.input ?? 'Los datos enviados no son válidos.';
    else Object.assign(fields, fieldErrors(children, `${path}.`));
  }
  return fields;
}

const idPipe: PipeTransform<unknown, number> = {
  transform(value) {
    if (!isId(value)) throw notFound('lo que buscas');
    return value;
  },
};

/** An id in the path. One that no row could have is simply not found. */
export function IdParam(name = 'id'): ParameterDecorator {
  return Param(name, idPipe);
}
