import { applyDecorators } from '@nestjs/common';
import { NamedDto } from '#platform/http/common.dto';
import { Flag, Text, whenText } from '#platform/http/input.decorators';
import { Enum } from '#platform/http/output.decorators';
import { plainCode } from '#platform/imports/typed-values';
import { tidyText } from '#platform/text/tidy';
import type { CodeRule } from './codes.js';

function tidied(change: (text: string) => string | null): PropertyDecorator {
  return whenText((text) => change(tidyText(text)));
}

// Forms store what an import would, so that an export comes back unchanged.
export function Line(label: string, max = 200): PropertyDecorator {
  return applyDecorators(
    tidied((text) => text),
    Text(label, { max }),
  );
}

export function OptionalLine(label: string): PropertyDecorator {
  return applyDecorators(
    tidied((text) => text || null),
    Text(label, { max: 200, optional: true, nullable: true }),
  );
}

export function Code(pattern: CodeRule): PropertyDecorator {
  return applyDecorators(tidied(plainCode), Text('Código', { max: 20, pattern }));
}

export class RecordInputDto {
  /** An inactive record is no longer offered. Absent, it stays as it is. */
  @Flag('Activo', { optional: true })
  isActive?: boolean;
}

export class SavedRecordDto {
  id!: number;
}

export class RemovalDto {
  /** A record in use is deactivated. */
  @Enum('RemovalOutcome', ['deleted', 'deactivated'])
  outcome!: 'deleted' | 'deactivated';
}

export class InactiveRecordsDto {
  centers!: NamedDto[];
  families!: NamedDto[];
  calendars!: NamedDto[];
}
