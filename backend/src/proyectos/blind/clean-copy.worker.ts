import { cleanCopy } from './clean-copy.js';

export default function clean(bytes: Uint8Array): Promise<Uint8Array | undefined> {
  return cleanCopy(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
}
