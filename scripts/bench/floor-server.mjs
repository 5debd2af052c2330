// The floor: node:http and pg, answering the portal's own bodies from one statement each.
import http from 'node:http';
import { text } from 'node:stream/consumers';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.argv[2], max: 20 });

/** @type {(request: http.IncomingMessage) => Promise<unknown>} */
async function answer(request) {
  const [, kind, id] = request.url?.split('/') ?? [];
  if (kind === 'list') {
    const { rows } = await pool.query(
      `SELECT body FROM bench.floor WHERE kind = 'list' ORDER BY id LIMIT 25`,
    );
    return { items: rows.map(({ body }) => body), total: Number(id) };
  }
  const { rows } =
    kind === 'one'
      ? await pool.query(`SELECT body FROM bench.floor WHERE kind = 'one' AND id = $1`, [id])
      : await pool.query(
          `UPDATE bench.floor SET saved = $2 WHERE kind = 'save' AND id = $1 RETURNING body`,
          [id, JSON.parse(await text(request))],
        );
  return rows[0].body;
}

const server = http.createServer(async (request, response) => {
  const body = JSON.stringify(await answer(request));
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(body);
});
server.listen(0, '127.0.0.1', () => process.send?.(server.address() ?? ''));
process.on('disconnect', () => process.exit());
