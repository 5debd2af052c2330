/** @typedef {{ client: import('./client.mjs').Client, id: number, url: string, version: number }} Draft */

/** What the browser adds to a save. The release ignores it. */
export const AS_AUTOSAVE = '?reply=changes';

/**
 * A draft in the open call that lacks only its attachment, with the sample draft's content.
 * @type {(network: import('./network.mjs').Network, username: string) => Promise<Draft>}
 */
export async function newDraft(network, username) {
  const [{ projectTypeId, ...content }] = await network.query(
    `SELECT project_type_id AS "projectTypeId", copy.center_id AS "centerId", family_ids AS "familyIds", answers, team, budget
     FROM project JOIN working_copy copy ON project_id = id WHERE copy.title LIKE 'Gemelo digital%'`,
  );
  const client = await network.signIn(username);
  const { id } = await client.json('POST', '/api/proyectos', {
    projectTypeId,
    title: `Proyecto de ${username}`,
  });
  const team = content.team.map((/** @type {{ id: string }} */ member) => ({
    ...member,
    email: `${username}${member.id}@example.org`,
  }));
  const url = `/api/proyectos/${id}`;
  const { version } = await client.json('PATCH', url, { ...content, team, version: 1 });
  return { client, id, url, version };
}

/** One more save of a long answer, at each call. @param {Draft} draft */
export function autosave(draft) {
  return () =>
    draft.client.ok('PATCH', draft.url + AS_AUTOSAVE, {
      version: draft.version++,
      answers: { resumen: `Texto ${draft.version}` },
    });
}
