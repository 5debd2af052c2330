import { importBuilt } from './run.mjs';

/** @typedef {{ from: string[], to: string[], by: string[] }} Transition */

/** @type {(header: string[], rows: string[][]) => string} */
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** @param {{ transitions: Record<string, Transition> }} lifecycle */
function transitionTable({ transitions }) {
  const rows = Object.entries(transitions).map(([event, { from, to, by }]) => [
    `\`${event}\``,
    ...[from, to, by].map((list) => list.join(', ')),
  ]);
  return table(['Event', 'From', 'To', 'By'], rows);
}

/** The permission matrix and the transition tables, as the server holds them. */
export async function referencePage() {
  /** @type {{ ROLES: string[] }} */
  const { ROLES } = await importBuilt('platform/access/roles.js');
  /** @type {{ PERMISSIONS: Record<string, string[]> }} */
  const { PERMISSIONS } = await importBuilt('platform/access/permissions.js');
  const permissions = Object.entries(PERMISSIONS).map(([name, roles]) => [
    `\`${name}\``,
    ...ROLES.map((role) => (roles.includes(role) ? '✓' : '')),
  ]);
  const lifecycles = [
    ['Convocatoria', 'convocatorias/convocatoria', 'CONVOCATORIA_LIFECYCLE'],
    ['Proyecto', 'proyectos/project', 'PROJECT_LIFECYCLE'],
    ['Visto bueno', 'endorsements/endorsement', 'ENDORSEMENT_LIFECYCLE'],
    ['Subsanación', 'subsanaciones/subsanacion', 'SUBSANACION_LIFECYCLE'],
    ['Evaluation', 'evaluations/evaluation', 'EVALUATION_LIFECYCLE'],
    ['Alegación', 'resoluciones/alegacion', 'ALEGACION_LIFECYCLE'],
    ['Change', 'ejecucion/change', 'CHANGE_LIFECYCLE'],
    ['Card', 'network/card', 'CARD_LIFECYCLE'],
    ['Delivery', 'ejecucion/delivery', 'DELIVERY_LIFECYCLE'],
  ];
  const sections = [];
  for (const [title, file, name = ''] of lifecycles) {
    const module = await importBuilt(`model/${file}.lifecycle.js`);
    sections.push(`### ${title}`, transitionTable(module[name]));
  }
  return [
    '# Roles and states',
    '`npm run generate` writes this page from the code.',
    '## Permissions',
    'A permission opens a route. What the route then shows or allows depends on the ' +
      "user's relation to the object: see [Who sees what](procedure.md#who-sees-what).",
    table(['Permission', ...ROLES], permissions),
    '## Transitions',
    "`owner` is the project's presentador or the evaluation's evaluator, and `reviewer` the " +
      'corrector assigned to its final report. `endorser` is whoever an endorsement asks. An administrador can do all that a coordinador does.',
    ...sections,
  ].join('\n\n');
}
