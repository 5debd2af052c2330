// What follows from an operation's own shape, so that no controller has to repeat it.
import { getSchemaPath, type OpenAPIObject } from '@nestjs/swagger';
import { ErrorDto } from './common.dto.js';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;

type Operation = NonNullable<OpenAPIObject['paths'][string]['get']> & { 'x-roles'?: string[] };

export const TAGS: Record<string, string> = {
  auth: 'Signing in and out',
  sso: 'Single sign-on, where the operator has set it up',
  'self-service': 'Registration, verification and password recovery',
  account: "The caller's own profile, keys, sessions, tokens and data",
  portal: 'Health, title and maintenance',
  convocatorias: 'Calls, project types and rubrics',
  proyectos: 'Drafts, submission, attachments and admission',
  subsanaciones: 'Requests for correction',
  evaluations: 'Assignment, scoring and integrity',
  resoluciones: 'The ranking',
  listas: 'Published lists',
  alegaciones: 'Objections to a provisional list',
  ayudas: 'Awards and the reserve',
  justificacion: 'Final reports',
  certificados: 'Certificates, and checking a document',
  conversations: "A project's thread, questions on a call, and writing to many projects",
  bank: "A project's card in the bank",
  partners: 'Searches for partners',
  public: 'Public calls and the bank of projects, with no session',
  'public-pages': 'The pages and feeds under /publico',
  deadlines: 'Terms and reminders',
  reports: 'Dashboards and figures',
  exports: 'Lists as CSV or XLSX',
  files: "A call's record, and checks on the store",
  gara: 'The assistant',
  manual: 'The Spanish manual',
  notices: "The caller's notices",
  mail: 'The mail queue',
  users: 'Accounts, invitations and codes',
  rbac: 'Permissions, sessions, tokens and the audit log',
  'master-records': 'Centres, families, calendars and reasons',
  settings: "The portal's settings",
  webhooks: 'Events that the portal sends to other programs',
  demo: 'Only with the sample data',
};

const refusal = (
  description: string,
): { description: string; content: Record<string, object> } => ({
  description,
  content: { 'application/json': { schema: { $ref: getSchemaPath(ErrorDto) } } },
});

export const REFUSALS = {
  BadInput: refusal('The input is malformed. `fields` names what is at fault.'),
  Unauthenticated: refusal('No valid session, token or credentials.'),
  Forbidden: refusal('The role, the token or a stake in the project does not allow it.'),
  NotFound: refusal('It does not exist, or the caller may not see it.'),
  Conflict: refusal('Its present state does not allow it.'),
  TooLarge: refusal('The body or the file is over its limit.'),
  Other: refusal('Another refusal, maintenance (503) or a failure. `code` says which.'),
};

export function completeOperations({ paths }: OpenAPIObject): void {
  for (const item of Object.values(paths)) {
    for (const method of METHODS) {
      const operation: Operation | undefined = item[method];
      if (!operation) continue;
      describeAccess(operation);
      addRefusals(operation, method !== 'get');
      for (const parameter of operation.parameters ?? []) {
        if ('in' in parameter && JSON.stringify(parameter.schema) === '{"type":"number"}')
          parameter.schema = { type: 'integer' };
      }
    }
  }
}

function describeAccess(operation: Operation): void {
  const { security, description, 'x-roles': roles } = operation;
  const access = roles ? `Roles: ${roles.join(', ')}.` : 'Public.';
  const sessionOnly = security?.length === 1 && 'It needs a session: a token is refused.';
  operation.description = [description, access, sessionOnly].filter(Boolean).join(' ');
}

function addRefusals(operation: Operation, writes: boolean): void {
  const { responses, security, requestBody, parameters = [] } = operation;
  const takes = (place: string): boolean =>
    parameters.some((one) => 'in' in one && one.in === place);
  const refusals: Record<string, keyof typeof REFUSALS | false | undefined> = {
    // Any request can carry an unreadable query, or a bad token.
    400: 'BadInput',
    401: 'Unauthenticated',
    403: (security !== undefined || writes) && 'Forbidden',
    404: takes('path') && 'NotFound',
    409: writes && 'Conflict',
    413: requestBody && 'TooLarge',
    default: 'Other',
  };
  for (const response of Object.values(responses)) {
    if (response && 'description' in response) response.description ||= 'Done.';
  }
  for (const [status, name] of Object.entries(refusals)) {
    if (name) responses[status] = { $ref: `#/components/responses/${name}` };
  }
}
