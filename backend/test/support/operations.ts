import fs from 'node:fs';
import { parse } from 'yaml';

export interface Operation {
  id: string;
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  needsSession: boolean;
  /** Absent when the role does not matter. */
  roles?: string[];
  takesJson: boolean;
  takesFile: boolean;
  bodySchema?: object;
  querySchemas: Record<string, object>;
  /** As the document has it. */
  described: any;
  queryParameters: string[];
  /** The values of each query parameter that takes one of a few. */
  queryChoices: Record<string, string[]>;
}

const document = parse(fs.readFileSync(new URL('../../../openapi.yaml', import.meta.url), 'utf8'));

export const SCHEMAS = document.components.schemas;

function choicesOf({ $ref, type, enum: values }: any): string[] {
  if ($ref) return choicesOf(SCHEMAS[$ref.split('/').pop()]);
  return type === 'boolean' ? ['true'] : (values ?? []);
}

/** Every operation in openapi.yaml. */
export const OPERATIONS: Operation[] = Object.entries<any>(document.paths).flatMap(([path, item]) =>
  Object.entries<any>(item).map(([method, operation]) => ({
    id: operation.operationId,
    method: method as Operation['method'],
    path,
    needsSession: Boolean(operation.security),
    roles: operation['x-own-account'] ? undefined : operation['x-roles'],
    takesJson: Boolean(operation.requestBody?.content['application/json']),
    takesFile: Boolean(operation.requestBody?.content['multipart/form-data']),
    bodySchema: operation.requestBody?.content['application/json']?.schema,
    querySchemas: Object.fromEntries(
      (operation.parameters ?? [])
        .filter((parameter) => parameter.in === 'query' && parameter.name !== 'role')
        .map(({ name, schema }) => [name, schema]),
    ),
    described: operation,
    queryParameters: (operation.parameters ?? [])
      .filter((parameter) => parameter.in === 'query')
      .map(({ name }) => name),
    queryChoices: Object.fromEntries(
      (operation.parameters ?? [])
        .filter((parameter) => parameter.in === 'query')
        .map(({ name, schema }) => [name, choicesOf(schema.allOf?.[0] ?? schema)]),
    ),
  })),
);

/** By default, with an id that no row has. */
export function pathWith({ path }: Operation, id: string | number = 999_999): string {
  return path.replace(/\{\w+\}/g, String(id));
}
