import { defineConfig, type InputTransformerFn } from 'orval';

/** The names under which a command says what its user saw. */
const SEEN = ['seen', 'version', 'submittedVersion', 'digest'];

interface BodySchema {
  properties?: object;
  required?: string[];
}

/** The API lets a program leave them out. The SPA may not, so its client requires them. */
const requireSeen: InputTransformerFn = (document) => {
  const schemas = (document.components?.schemas ?? {}) as Record<string, BodySchema>;
  for (const item of Object.values(document.paths ?? {})) {
    for (const operation of [item?.post, item?.put, item?.patch, item?.delete]) {
      for (const parameter of operation?.parameters ?? []) {
        if ('name' in parameter && parameter.name === 'seen') parameter.required = true;
      }
      const bodyName = /schemas\/(\w+)/.exec(JSON.stringify(operation?.requestBody ?? {}))?.[1];
      const body = bodyName && schemas[bodyName];
      if (!body) continue;
      const named = SEEN.filter((name) => name in (body.properties ?? {}));
      if (named.length > 0) body.required = [...new Set([...(body.required ?? []), ...named])];
    }
  }
  return document;
};

export default defineConfig({
  api: {
    input: {
      target: '../openapi.yaml',
      override: { transformer: requireSeen },
      filters: { mode: 'exclude', tags: ['public-pages'] },
    },
    output: {
      target: 'src/api/generated/api.ts',
      mode: 'tags',
      client: 'react-query',
      httpClient: 'fetch',
      clean: true,
      override: {
        header: () => ['Generated from openapi.yaml by `npm run generate`. Do not edit.'],
        mutator: { path: 'src/api/api-fetch.ts', name: 'apiFetch' },
        fetch: { includeHttpResponseReturnType: false },
        query: { version: 5 },
      },
    },
  },
});
