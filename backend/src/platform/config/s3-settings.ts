/** Where the sample data's files go, within the prefix. */
export const SAMPLE_FOLDER = 'demo';

export interface S3Settings {
  endpoint: string;
  bucket: string;
  /** Empty, or ending in a slash. */
  prefix: string;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

/** Reads `https://key:secret@host/bucket/prefix?region=…`. Undefined if it is anything else. */
export function parseS3Url(value: string, demo: boolean): S3Settings | undefined {
  try {
    const url = new URL(value);
    const [bucket, ...folders] = url.pathname.split('/').filter(Boolean).map(decodeURIComponent);
    if (!/^https?:$/.test(url.protocol) || !bucket || !url.username || !url.password)
      return undefined;
    return {
      endpoint: url.origin,
      bucket,
      prefix: [...folders, ...(demo ? [SAMPLE_FOLDER] : []), ''].join('/'),
      region: url.searchParams.get('region') || 'us-east-1',
      credentials: {
        accessKeyId: decodeURIComponent(url.username),
        secretAccessKey: decodeURIComponent(url.password),
      },
    };
  } catch {
    return undefined;
  }
}
