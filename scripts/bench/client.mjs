// A keep-alive HTTP client that does as little as it can, since it shares the machine's cores.
import http from 'node:http';
import zlib from 'node:zlib';

// An idle connection is dropped before the server would drop it under a request.
const agent = new http.Agent({ keepAlive: true, timeout: 4000 });

export class Reply {
  /**
   * @param {http.IncomingMessage} message
   * @param {Buffer[]} chunks
   */
  constructor({ statusCode = 0, headers }, chunks) {
    this.status = statusCode;
    this.headers = headers;
    this.chunks = chunks;
  }

  /** It is unpacked only if somebody reads it, since that is a browser's work and not the server's. */
  get body() {
    const bytes = Buffer.concat(this.chunks);
    const encoding = this.headers['content-encoding'];
    if (!encoding) return bytes;
    return encoding === 'br' ? zlib.brotliDecompressSync(bytes) : zlib.gunzipSync(bytes);
  }
}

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
    const headers = {
      Cookie: this.cookie,
      'Accept-Encoding': 'gzip, deflate, br',
      ...(bytes && { 'Content-Type': type }),
    };
    return new Promise((resolve, reject) => {
      const request = http.request(this.origin + path, { method, headers, agent }, (reply) => {
        /** @type {Buffer[]} */
        const chunks = [];
        reply.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
        reply.on('end', () => resolve(new Reply(reply, chunks)));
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

  /** @type {(method: string, path: string, body?: object) => Promise<Reply>} */
  ok = async (method, path, body) => {
    const reply = await this.send(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${reply.body}`);
    return reply;
  };

  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  json = async (method, path, body) =>
    JSON.parse(String((await this.ok(method, path, body)).body) || 'null');
}
