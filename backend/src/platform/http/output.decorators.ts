import { applyDecorators } from '@nestjs/common';
import { ApiOkResponse, ApiProduces, ApiProperty, ApiQuery } from '@nestjs/swagger';
import { ROLES } from '#platform/access/roles';

/** Documents a reply that is a file. */
export function ApiFile(): MethodDecorator {
  return applyDecorators(
    ApiProduces('application/octet-stream'),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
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
