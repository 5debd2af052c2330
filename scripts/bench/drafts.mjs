/** @typedef {{ client: import('./client.mjs').Client, id: number, url: string, version: number }} Draft */

const TYPED = 'El alumnado diseña un prototipo de riego con sensores y documenta cada ensayo. ';
const MOST_CHARACTERS = 1500;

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
  // A picture belongs to the project that it was uploaded to.
  const answers = JSON.parse(JSON.stringify(content.answers).replace(/!\[[^\]]*\]\([^)]*\)/g, ''));
  const url = `/api/proyectos/${id}`;
  const { version } = await client.json('PATCH', url, { ...content, team, answers, version: 1 });
  return { client, id, url, version };
}

/**
 * Each call is one more save of someone who types a long answer: the browser sends all of it, a few
 * words longer each time. When it is full they delete it and start again.
 * @param {Draft} draft
 */
export function autosave(draft) {
  let resumen = '';
  return () => {
    const length = (resumen.length + 15) % MOST_CHARACTERS || 15;
    resumen = ''.padEnd(length, TYPED);
    return draft.client.ok('PATCH', draft.url, { version: draft.version++, answers: { resumen } });
  };
}
