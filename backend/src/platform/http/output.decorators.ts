import { ApiProperty } from '@nestjs/swagger';

/** Gives an enumeration one name in openapi.yaml, and so one type in the client. */
export function Enum(
  enumName: string,
  values: readonly string[],
  isArray = false,
): PropertyDecorator {
  return ApiProperty({ enum: [...values], enumName, isArray });
}
