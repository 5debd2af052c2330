import http from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';

/**
 * Express swaps the prototype of each request and response for its own, which throws away V8's
 * optimisations for every later access to them. Made with those prototypes, they need no swap.
 */
export class PresetExpressAdapter extends ExpressAdapter {
  override initHttpServer(): void {
    const app = this.getInstance<Express>();
    class IncomingMessage extends http.IncomingMessage {}
    class ServerResponse extends http.ServerResponse<IncomingMessage> {}
    app.request = Object.setPrototypeOf(
      IncomingMessage.prototype,
      app.request,
    ) as Express['request'];
    app.response = Object.setPrototypeOf(
      ServerResponse.prototype,
      app.response,
    ) as Express['response'];
    this.httpServer = http.createServer(
      { IncomingMessage, ServerResponse } as http.ServerOptions,
      app,
    );
  }
}
