import { tap } from 'rxjs';
import { UseInterceptors, applyDecorators, type NestInterceptor } from '@nestjs/common';
import { ApiOkResponse, ApiProduces, ApiProperty, ApiQuery } from '@nestjs/swagger';
import type { Response } from 'express';
import { ROLES } from '#platform/access/roles';

/** Documents a reply that is a file. */
export function ApiFile(): MethodDecorator {
  return applyDecorators(
    ApiProduces('application/octet-stream'),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
  );
}

/** Documents a reply that is a text of that type, and sends it as one. */
export function TextReply(mediaType: string): MethodDecorator {
  return applyDecorators(
    ApiProduces(mediaType),
    ApiOkResponse({ schema: { type: 'string' } }),
    UseInterceptors({
      // A refusal keeps its own type, so this one is set only on success.
      intercept: (context, next) =>
        next
          .handle()
          .pipe(tap(() => context.switchToHttp().getResponse<Response>().type(mediaType))),
    } satisfies NestInterceptor),
  );
}

/** A file that a link opens. A link cannot send a header, so it names the active role in its query. */
export function ApiFileLink(): MethodDecorator {
  return applyDecorators(
    ApiQuery({ name: 'role', enum: ROLES, enumName: 'Role', required: false }),
    ApiFile(),
  );
}

/** Gives an enumeration one name in openapi.yaml, and so one type in the client. */
export function Enum(
  enumName: string,
  values: readonly string[],
  isArray = false,
): PropertyDecorator {
  return ApiProperty({ enum: [...values], enumName, isArray });
}
