// A command can name what its user had on screen, so that it never acts on something else.
// A view carries the `stamp` of the facts that it shows, and the command sends it back as `seen`.
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import type { Request } from 'express';
import { badRequest, conflict } from '#platform/http/api-error';
import { isRecord } from '#platform/http/collection.decorators';
import { Input } from '#platform/http/input.decorators';
import { digestOf } from '#platform/keys/digest';

/** The stamp that a command names. A program that names none acts on whatever is there. */
export type Seen = string | undefined;

const STAMP_LENGTH = 16;

/** Pass only facts that the viewer may know: a stamp of a few hidden values could be guessed. */
export function stampOf(facts: unknown): string {
  return digestOf(facts).slice(0, STAMP_LENGTH);
}

/**
 * Call it under the command's lock, with the stamp that the view would carry now.
 * `subject` starts the message, as in «La convocatoria».
 */
export function requireSeen(seen: Seen, stamp: string, subject: string): void {
  if (seen !== undefined && seen !== stamp)
    throw conflict(
      'stale_version',
      `${subject} ha cambiado desde que se cargó esta página, por otra persona o en otra ventana. Revisa cómo está ahora antes de continuar.`,
    );
}

/** Gives a route the `seen` of its query, and describes that parameter in openapi.yaml. */
export const SeenStamp = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Seen => {
    const { seen } = context.switchToHttp().getRequest<Request>().query;
    if (seen === undefined || typeof seen === 'string') return seen;
    throw badRequest('invalid_input', '«seen» debe ser un solo texto.');
  },
  [
    (controller, route): void => {
      const describe = ApiQuery({
        name: 'seen',
        type: String,
        required: false,
        description: 'The `stamp` of what the user saw. If that has changed, the reply is 409.',
      });
      describe(controller, route!, Object.getOwnPropertyDescriptor(controller, route!)!);
    },
  ],
);

/** Declares the `seen` of a bulk command's body, which is each row's stamp by its id. */
export function SeenRows(): PropertyDecorator {
  const schema = {
    type: Object,
    additionalProperties: { type: 'string' },
    description: 'The `stamp` of each row as the user saw it, by id. A changed row is refused.',
  };
  return Input('Lo revisado', { optional: true }, schema, (rows) =>
    isRecord(rows) && Object.values(rows).every((stamp) => typeof stamp === 'string')
      ? undefined
      : 'debe dar un texto por cada identificador',
  );
}
