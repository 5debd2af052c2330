import { defineConfig } from 'orval';

export default defineConfig({
  api: {
    input: '../openapi.yaml',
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
