import { applyDecorators } from '@nestjs/common';
import { ApiOkResponse, ApiProduces, ApiProperty } from '@nestjs/swagger';

/** Documents a reply that is a file. */
export function ApiFile(): MethodDecorator {
  return applyDecorators(
    ApiProduces('application/octet-stream'),
    ApiOkResponse({ schema: { type: 'string', format: 'binary' } }),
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
