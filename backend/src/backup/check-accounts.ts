import type { EntityManager } from 'typeorm';
import { UNSENT_EVALUATION_STATUSES } from '#model/evaluations/evaluation.lifecycle';
import { projectIs } from '#model/status-sql';

const UNSENT = UNSENT_EVALUATION_STATUSES.map((status) => `'${status}'`).join(', ');
const DELETED = 'SELECT id FROM app_user WHERE deleted_at IS NOT NULL';
/** An anonymised call's people are all deleted accounts, in whatever place the call left them. */
const ANONYMISED = `SELECT project.id FROM project JOIN convocatoria ON convocatoria.id = convocatoria_id
  WHERE anonymised_at IS NOT NULL`;

/** What no command should ever leave, each as a query of `id`s and the words for one of them. */
const IMPOSSIBLE: [rows: string, words: (id: number) => string][] = [
  [
    `SELECT id FROM project WHERE ${projectIs('borrador')} AND owner_id IN (${DELETED})
       AND id NOT IN (${ANONYMISED})`,
    (id) => `Una cuenta eliminada es responsable del borrador ${id}: transfiérelo.`,
  ],
  [
    // A project that it already owned when it was deleted is flagged for staff, and is no fault.
    `SELECT project.id FROM project JOIN audit_entry given ON given.project_id = project.id
       JOIN audit_entry gone ON gone.actor_id = owner_id AND gone.action = 'account.delete'
     WHERE NOT ${projectIs('borrador')} AND given.action = 'proyecto.transfer' AND given.about_id = owner_id
       AND given.id > gone.id`,
    (id) => `El proyecto ${id} se transfirió a una cuenta ya eliminada: transfiérelo de nuevo.`,
  ],
  [
    `SELECT project_id AS id FROM coauthor WHERE user_id IN (${DELETED})
       AND project_id NOT IN (${ANONYMISED})`,
    (id) => `Una cuenta eliminada es coautora del proyecto ${id}: su responsable puede quitarla.`,
  ],
  [
    `SELECT project_id AS id FROM evaluation WHERE status IN (${UNSENT}) AND evaluator_id IN (${DELETED})
       AND project_id NOT IN (${ANONYMISED})`,
    (id) => `Una cuenta eliminada ocupa un puesto de evaluación del proyecto ${id}: anúlalo.`,
  ],
  [
    `SELECT project_id AS id FROM coauthor JOIN project ON project.id = project_id WHERE user_id = owner_id`,
    (id) => `Quien es responsable del proyecto ${id} figura también como coautor.`,
  ],
  [
    `SELECT user_id AS id FROM role_assignment WHERE user_id IN (${DELETED})
     UNION SELECT user_id FROM api_token WHERE user_id IN (${DELETED})`,
    (id) => `La cuenta eliminada ${id} conserva un rol o un token.`,
  ],
];

/** Returns each fault in Spanish, with its remedy where it has one. */
export async function checkAccounts(db: EntityManager): Promise<string[]> {
  const faults: string[] = [];
  for (const [rows, words] of IMPOSSIBLE)
    for (const { id } of await db.query<{ id: number }[]>(`${rows} ORDER BY 1`))
      faults.push(words(id));
  return faults;
}
