import { expect, it } from '@jest/globals';
import { bodyOf } from './support/http.js';
import { PASSWORD, usePortal } from './support/portal.js';
import { submittedProject } from './support/projects.js';

const portal = usePortal();

it("gives an administrador's token the portal's figures, with no id or address in them", async () => {
  const project = await submittedProject(portal);
  for (const path of ['/api/secreto', '/verificar/secreto']) await portal.anonymous().get(path);
  const { token } = await bodyOf(
    portal.administrador.post('/api/user/tokens').send({
      name: 'Prometheus',
      role: 'administrador',
      readOnly: true,
      expiresOn: '2026-03-31',
      currentPassword: PASSWORD,
    }),
  );
  const { type, text } = await portal
    .anonymous()
    .get('/api/metrics')
    .auth(token, { type: 'bearer' });
  expect(type).toBe('text/plain');
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'redfp_projects{status="presentado"} 1',
      'redfp_projects{status="borrador"} 0',
      'redfp_sessions 3',
      'redfp_queue_waiting{queue="webhooks"} 0',
      'redfp_http_request_duration_seconds_count{method="POST",route="/api/proyectos/:id/submit",status="200",worker="0"} 1',
      expect.stringMatching(/^process_resident_memory_bytes\{worker="0"\} \d+$/),
    ]),
  );
  for (const address of ['secreto', project.url]) expect(text).not.toContain(address);
});
