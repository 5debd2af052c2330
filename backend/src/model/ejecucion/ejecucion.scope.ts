/** In SQL: the project has money left to pay or to refund, in a call that follows its payments. */
export function hasOutstandingSql(column: 'to_pay' | 'to_refund'): string {
  return `project.id IN (SELECT project_id FROM ledger_standing WHERE ${column} > 0)`;
}

/** In SQL: the project is closed, and staff have yet to confirm its certificates. */
export const AWAITS_CERTIFICATES =
  'project.id IN (SELECT project_id FROM closure WHERE awaits_certificates)';

/** For a query with the alias `certificate`. */
export const IS_STANDING =
  'certificate.id NOT IN (SELECT certificate_id FROM certificate_revocation)';
