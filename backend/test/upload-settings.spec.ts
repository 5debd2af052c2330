import { expect, it } from '@jest/globals';
import { bodyOf, expectRefusal } from './support/http.js';
import { usePortal } from './support/portal.js';
import { completeDraft, emptyDraft, upload } from './support/projects.js';
import { PDF } from './support/samples.js';

const portal = usePortal({ environment: { MAX_ATTACHMENT_MB: '1', MAX_ATTACHMENTS: '1' } });

it("takes an attachment up to the operator's size, and states it past that", async () => {
  const project = await emptyDraft(portal);
  const padded = (bytes: number) => Buffer.concat([PDF, Buffer.alloc(bytes, ' ')]);
  await bodyOf(upload(project, 'cabe.pdf', padded(1_000_000)));
  const refusal = upload(project, 'grande.pdf', padded(1_100_000));
  expect((await expectRefusal(refusal, 413, 'too_large')).message).toContain('1 MB');
});

it("takes the operator's number of attachments", async () => {
  await expectRefusal(upload(await completeDraft(portal)), 409, 'too_many_files');
});
