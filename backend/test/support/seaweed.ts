// SeaweedFS on loopback, as the stand-in for an S3 service.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { afterAll, beforeAll } from '@jest/globals';
import { eventually } from './eventually.js';
import { scratchFolder } from './scratch.js';
import { unusedPort } from '../../../scripts/lib/unused-port.mjs';

const onPath = (process.env.PATH ?? '')
  .split(path.delimiter)
  .map((folder) => path.join(folder, 'weed'));

/** With WEED_BIN set, a missing program fails the tests instead of skipping them. */
export const WEED = process.env.WEED_BIN || onPath.find((file) => fs.existsSync(file));

const credentials = { accessKeyId: 'portal', secretAccessKey: 'un/secreto+de prueba' };

export function useSeaweed(): { url: string } {
  const service = { url: '' };
  let child: ChildProcess;

  beforeAll(async () => {
    const folder = scratchFolder();
    const identity = {
      name: 'portal',
      credentials: [{ accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey }],
      actions: ['Admin', 'Read', 'Write', 'List'],
    };
    fs.writeFileSync(path.join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
    const ports = new Set<string>();
    while (ports.size < 8) ports.add(await unusedPort());
    const names = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [
      `${part}.port`,
      `${part}.port.grpc`,
    ]);
    child = spawn(
      WEED!,
      [
        ...[
          'server',
          '-dir=.',
          '-ip=127.0.0.1',
          '-ip.bind=127.0.0.1',
          '-master.telemetry=false',
          '-master.peers=none',
        ],
        ...['-master.volumeSizeLimitMB=64', '-volume.max=50', '-volume.minFreeSpace=50MiB'],
        ...[
          '-s3',
          '-s3.config=s3.json',
          '-s3.port.iceberg=0',
          '-s3.localSocket=s3.sock',
          '-filer.localSocket=filer.sock',
        ],
        ...[...ports].map((port, index) => `-${names[index]}=${port}`),
      ],
      { cwd: folder, stdio: 'ignore' },
    );
    await once(child, 'spawn');

    const host = `127.0.0.1:${[...ports][0]}`;
    const client = new S3Client({
      endpoint: `http://${host}`,
      region: 'us-east-1',
      credentials,
      forcePathStyle: true,
      maxAttempts: 1,
    });
    await eventually(() => client.send(new CreateBucketCommand({ Bucket: 'pruebas' })));
    await eventually(() =>
      client.send(new PutObjectCommand({ Bucket: 'pruebas', Key: 'ajeno', Body: 'de otro' })),
    );
    client.destroy();
    service.url = `http://portal:${encodeURIComponent(credentials.secretAccessKey)}@${host}/pruebas/red`;
  });

  afterAll(async () => {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  });
  return service;
}
