import { ExpressAdapter } from '@nestjs/platform-express';
import { type Express, type RequestHandler, Router } from 'express';
import { API_PREFIX } from './openapi.js';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;
const SECTION = new RegExp(`^/${API_PREFIX}/[\\w.-]+(?=/|$)`, 'i');

/** `/api/users` for `/api/users/7`. Like Express, it ignores case. */
const sectionOf = (path: string): string | undefined => SECTION.exec(path)?.[0].toLowerCase();

/** Express tries its routes one by one, and the API has hundreds, so each section gets its own router. */
export class SectionedAdapter extends ExpressAdapter {
  private readonly sections = new Map<string | undefined, Router>();

  constructor() {
    super();
    for (const method of METHODS)
      Object.assign(this, {
        [method]: (path: string, handler: RequestHandler) =>
          this.routerFor(path)[method](path, handler),
      });
  }

  private routerFor(path: string): Router {
    const app = this.getInstance<Express>();
    const section = sectionOf(path);
    if (!section) return app;
    // It stands where the first route would, which is after all the middleware.
    if (this.sections.size === 0)
      app.use((request, response, next) => {
        const router = this.sections.get(sectionOf(request.path));
        return router ? router(request, response, next) : next();
      });
    const router = this.sections.get(section) ?? Router();
    this.sections.set(section, router);
    return router;
  }
}
