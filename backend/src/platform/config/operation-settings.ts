// The settings of the parts that stay off until an operator configures them.
import path from 'node:path';
import { invalid } from './invalid-setting.js';

const CLAMD_PORT = 3310;
const MIN_PASSPHRASE_LENGTH = 12;

export type ClamdAddress = { host: string; port: number } | { path: string };

export interface OperationSettings {
  clamd: ClamdAddress | undefined;
  backups: {
    /** Where the daily copies go. With none, none is made. */
    folder: string | undefined;
    /** It encrypts every backup, daily or not, and opens the encrypted ones. */
    passphrase: string | undefined;
  };
  /** The hosts that webhooks may reach though they are private, over http, or by a redirect. */
  webhookHosts: readonly string[];
}

export function readOperationSettings(
  environment: Record<string, string | undefined>,
  demo: boolean,
): OperationSettings {
  const folder = environment.BACKUP_DIR?.trim();
  return {
    clamd: readClamdUrl(environment.CLAMD_URL?.trim()),
    backups: {
      // The sample data's copies must not push the real ones out.
      folder: folder ? path.resolve(folder, demo ? 'demo' : '') : undefined,
      passphrase: readPassphrase(environment.BACKUP_PASSPHRASE),
    },
    webhookHosts: (environment.WEBHOOK_ALLOWED_HOSTS?.match(/[^\s,]+/g) ?? []).map(readHost),
  };
}

function readClamdUrl(value: string | undefined): ClamdAddress | undefined {
  if (!value) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url?.protocol === 'unix:' && !url.host && url.pathname.startsWith('/'))
    return { path: value.replace(/^unix:(\/\/)?/i, '') };
  if (url?.protocol === 'tcp:' && url.hostname)
    return { host: url.hostname.replace(/[[\]]/g, ''), port: Number(url.port || CLAMD_PORT) };
  throw invalid('CLAMD_URL', 'como tcp://servidor:3310 o unix:///run/clamav/clamd.ctl');
}

/** It is not trimmed, so that what the operator types into another program is the same. */
function readPassphrase(value: string | undefined): string | undefined {
  if (value && value.length < MIN_PASSPHRASE_LENGTH)
    throw invalid('BACKUP_PASSPHRASE', `un texto de ${MIN_PASSPHRASE_LENGTH} caracteres o más`);
  return value || undefined;
}

/** Gives the name as a URL's `hostname` spells it. */
function readHost(name: string): string {
  if (!/^([\p{L}\d._-]+|\[[\da-f:.]+\])$/iu.test(name) || !URL.canParse(`http://${name}`))
    throw invalid(
      'WEBHOOK_ALLOWED_HOSTS',
      'una lista de servidores sin puerto, como gestion.interna,10.0.0.7',
    );
  return new URL(`http://${name}`).hostname;
}
