import fs from 'node:fs';

export default async function globalTeardown() {
  await globalThis.testCluster?.close();
  fs.rmSync(process.env.RED_FP_TEST_FOLDER, { recursive: true, force: true });
}
