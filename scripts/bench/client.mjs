// A keep-alive HTTP client that does as little as it can, since it shares the machine's cores.
import http from 'node:http';

// An idle connection is dropped before the server would drop it under a request.
const agent = new http.Agent({ keepAlive: true, timeout: 4000 });

/** @typedef {{ status: number, body: Buffer, headers: http.IncomingHttpHeaders }} Reply */

export class Client {
  /** @param {string} origin */
  constructor(origin, cookie = '') {
    this.origin = origin;
    this.cookie = cookie;
  }

  /** @type {(origin: string, username: string) => Promise<Client>} */
  static signedIn = async (origin, username) => {
    const { headers, status } = await new Client(origin).send('POST', '/api/login', {
      username,
      password: 'demo-red-fp',
    });
    if (status !== 200) throw new Error(`${username} could not sign in: ${status}`);
    return new Client(origin, headers['set-cookie']?.[0]?.split(';')[0]);
  };

  /**
   * @param {string} method
   * @param {string} path
   * @param {object | Buffer} [body]
   * @returns {Promise<Reply>}
   */
  send(method, path, body, type = 'application/json') {
    const bytes = Buffer.isBuffer(body) ? body : body && JSON.stringify(body);
    const headers = { Cookie: this.cookie, ...(bytes && { 'Content-Type': type }) };
    return new Promise((resolve, reject) => {
      const request = http.request(this.origin + path, { method, headers, agent }, (reply) => {
        /** @type {Buffer[]} */
        const chunks = [];
        reply.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
        reply.on('end', () =>
          resolve({
            status: reply.statusCode ?? 0,
            headers: reply.headers,
            body: Buffer.concat(chunks),
          }),
        );
      });
      request.on('error', reject).end(bytes);
    });
  }

  /** @type {(path: string, name: string, bytes: Buffer) => Promise<Reply>} */
  upload = (path, name, bytes) => {
    const head = `--limite\r\nContent-Disposition: form-data; name="file"; filename="${name}"\r\n\r\n`;
    const body = Buffer.concat([Buffer.from(head), bytes, Buffer.from('\r\n--limite--\r\n')]);
    return this.send('POST', path, body, 'multipart/form-data; boundary=limite');
  };

  /** @type {(method: string, path: string, body?: object) => Promise<Buffer>} */
  ok = async (method, path, body) => {
    const reply = await this.send(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${reply.body}`);
    return reply.body;
  };

  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  json = async (method, path, body) =>
    JSON.parse(String(await this.ok(method, path, body)) || 'null');
}
