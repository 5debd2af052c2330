import { isIP } from 'node:net';
import path from 'node:path';
import { MB } from '#platform/limits';
import { invalid } from './invalid-setting.js';
import { type OperationSettings, readOperationSettings } from './operation-settings.js';
import { parseS3Url, type S3Settings } from './s3-settings.js';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;
const MIN_SECRET_LENGTH = 16;
const MAX_WORKERS = 32;

export interface OidcSettings {
  /** It is written as `URL` writes it, so that a missing final slash does not make it another. */
  issuer: string;
  clientId: string;
  clientSecret: string;
}

/** The environment, validated. A class so that it can be injected. */
export abstract class Config {
  abstract readonly demo: boolean;
  abstract readonly port: number;
  abstract readonly host: string;
  /** An origin, with no trailing slash. Every link is built from it. */
  abstract readonly publicUrl: string;
  abstract readonly dataDir: string;
  abstract readonly databaseUrl: string | undefined;
  abstract readonly secretKey: string | undefined;
  /** Only `rotate-secret` reads it. */
  abstract readonly newSecretKey: string | undefined;
  /** Absent with the sample data, which sends no mail. */
  abstract readonly smtpUrl: string | undefined;
  abstract readonly mailFrom: string;
  /** Absent when files are kept in the data folder. */
  abstract readonly s3: S3Settings | undefined;
  /** Only the operator sets them: a user's address would make the portal call any host. */
  abstract readonly aiBaseUrls: Record<'openai' | 'deepseek' | 'gemini', string>;
  /** Absent when there is no single sign-on. */
  abstract readonly oidc: OidcSettings | undefined;
  /** A service with the range API of Pwned Passwords. Absent when none is to be asked. */
  abstract readonly breachedPasswordsUrl: string | undefined;
  abstract readonly clamd: OperationSettings['clamd'];
  abstract readonly backups: OperationSettings['backups'];
  abstract readonly webhookHosts: OperationSettings['webhookHosts'];
  abstract readonly trustProxy: boolean | number | string;
  abstract readonly attachmentBytes: number;
  abstract readonly attachmentsPerProject: number;
  abstract readonly logLevel: (typeof LOG_LEVELS)[number];
  /** How many processes answer requests. Absent when the operator leaves it to the portal. */
  abstract readonly workers: number | undefined;
}

type Environment = Record<string, string | undefined>;

export function loadConfig(environment: Environment, demo: boolean): Config {
  const setting = (name: string): string | undefined => environment[name]?.trim() || undefined;
  const baseUrl = (name: string, usual: string): string =>
    readBaseUrl(name, setting(name) ?? usual);
  const count = (name: string, usual: number): number =>
    readCount(name, setting(name) ?? `${usual}`);
  const port = readPort(setting('PORT') ?? '3000');
  const host = setting('HOST') ?? '127.0.0.1';
  const dataDir = path.resolve(setting('DATA_DIR') ?? defaultDataDir());
  const publicUrl = readPublicUrl(setting('PUBLIC_URL')) ?? localUrl(host, port);
  const breaches = setting('BREACHED_PASSWORDS_URL');
  return {
    demo,
    port,
    host,
    publicUrl,
    dataDir: demo ? path.join(dataDir, 'demo') : dataDir,
    databaseUrl: readDatabaseUrl(setting('DATABASE_URL')),
    secretKey: readSecretKey('SECRET_KEY', setting('SECRET_KEY')),
    newSecretKey: readSecretKey('NEW_SECRET_KEY', setting('NEW_SECRET_KEY')),
    smtpUrl: demo ? undefined : readSmtpUrl(setting('SMTP_URL')),
    mailFrom: readMailFrom(setting('MAIL_FROM')) ?? defaultSender(publicUrl),
    s3: readS3Url(setting('S3_URL'), demo),
    aiBaseUrls: {
      openai: baseUrl('OPENAI_BASE_URL', 'https://api.openai.com/v1'),
      deepseek: baseUrl('DEEPSEEK_BASE_URL', 'https://api.deepseek.com'),
      // The portal speaks Gemini's own protocol, which lives one level above its OpenAI one.
      gemini: baseUrl(
        'GEMINI_BASE_URL',
        'https://generativelanguage.googleapis.com/v1beta',
      ).replace(/\/openai$/, ''),
    },
    oidc: readOidc(
      setting('OIDC_ISSUER'),
      setting('OIDC_CLIENT_ID'),
      setting('OIDC_CLIENT_SECRET'),
    ),
    breachedPasswordsUrl: breaches && readBaseUrl('BREACHED_PASSWORDS_URL', breaches),
    ...readOperationSettings(environment, demo),
    trustProxy: readTrustProxy(
      proxyFor(host, setting('TRUST_PROXY'), setting('PUBLISHED_ON_LOOPBACK')),
    ),
    attachmentBytes: count('MAX_ATTACHMENT_MB', 25) * MB,
    attachmentsPerProject: count('MAX_ATTACHMENTS', 60),
    logLevel: readLogLevel(setting('LOG_LEVEL') ?? 'warn'),
    workers: readWorkers(setting('WORKERS')),
  };
}

// PostgreSQL cannot run as root, and its user could not reach a folder under root's home.
function defaultDataDir(): string {
  return process.getuid?.() === 0 ? '/var/lib/red-fp' : 'data';
}

function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function readPort(value: string): number {
  const port = /^\d{1,5}$/.test(value) ? Number(value) : 0;
  if (port < 1 || port > 65_535) throw invalid('PORT', 'un número entre 1 y 65535');
  return port;
}

function readCount(name: string, value: string): number {
  if (!/^[1-9]\d{0,2}$/.test(value)) throw invalid(name, 'un número entre 1 y 999');
  return Number(value);
}

function readWorkers(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (!/^[1-9]\d?$/.test(value) || Number(value) > MAX_WORKERS)
    throw invalid('WORKERS', `un número entre 1 y ${MAX_WORKERS}`);
  return Number(value);
}

function readPublicUrl(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw invalid('PUBLIC_URL', 'una dirección sin ruta, como https://innovacion.example.org');
  }
  return url.origin;
}

function readBaseUrl(name: string, value: string): string {
  if (!/^https?:\/\/[^/?#@]+(\/[^?#]*)?$/.test(value) || !URL.canParse(value))
    throw invalid(name, 'una dirección como https://servidor/v1');
  return value.replace(/\/+$/, '');
}

function readDatabaseUrl(value: string | undefined): string | undefined {
  if (value !== undefined && !/^postgres(ql)?:\/\//.test(value)) {
    throw invalid('DATABASE_URL', 'una dirección como postgres://usuario:clave@servidor/base');
  }
  return value;
}

function readSmtpUrl(value: string | undefined): string | undefined {
  if (value !== undefined && !(/^smtps?:\/\/[^/]/.test(value) && URL.canParse(value))) {
    throw invalid('SMTP_URL', 'una dirección como smtp://usuario:clave@servidor:587');
  }
  return value;
}

function readS3Url(value: string | undefined, demo: boolean): S3Settings | undefined {
  if (value === undefined) return undefined;
  const settings = parseS3Url(value, demo);
  if (!settings)
    throw invalid('S3_URL', 'una dirección como https://clave:secreto@servidor/deposito');
  return settings;
}

function readOidc(
  issuer: string | undefined,
  clientId: string | undefined,
  clientSecret: string | undefined,
): OidcSettings | undefined {
  if (!issuer && !clientId && !clientSecret) return undefined;
  const url = /^https?:\/\/[^?#@]+$/.test(issuer ?? '') ? URL.parse(issuer ?? '') : null;
  // The client's secret and the identities travel to this address, so only a local one may lack TLS.
  const isSafe = url?.protocol === 'https:' || isLoopback(url?.hostname ?? '');
  if (!url || !isSafe || url.pathname.includes('/.well-known/'))
    throw invalid('OIDC_ISSUER', 'el emisor del proveedor, como https://accounts.google.com');
  if (!clientId) throw invalid('OIDC_CLIENT_ID', 'el identificador del portal en el proveedor');
  if (!clientSecret) throw invalid('OIDC_CLIENT_SECRET', 'el secreto del portal en el proveedor');
  return { issuer: url.href, clientId, clientSecret };
}

function readMailFrom(value: string | undefined): string | undefined {
  if (
    value !== undefined &&
    !/^([^\s<>@]+@[^\s<>@]+|[^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>)$/.test(value)
  ) {
    throw invalid(
      'MAIL_FROM',
      'una dirección como avisos@example.org, o Nombre <avisos@example.org>',
    );
  }
  return value;
}

function defaultSender(publicUrl: string): string {
  const host = /^https?:\/\/([a-z][^:]*)/.exec(publicUrl)?.[1];
  return `no-responder@${host ?? 'localhost'}`;
}

function readSecretKey(name: string, value: string | undefined): string | undefined {
  if (value !== undefined && value.length < MIN_SECRET_LENGTH) {
    throw invalid(name, `un texto aleatorio de ${MIN_SECRET_LENGTH} caracteres o más`);
  }
  return value;
}

/**
 * Only this machine reaches a loopback listener, so whoever connects is its proxy. A container
 * whose port is published on loopback sees that same proxy come from its network's gateway.
 */
function proxyFor(host: string, given: string | undefined, publishedOnLoopback?: string): string {
  if (publishedOnLoopback === 'true' && (given ?? 'loopback') === 'loopback') return '1';
  return given ?? (isLoopback(host) ? 'loopback' : 'false');
}

export function isLoopback(host: string): boolean {
  return /^(localhost|\[?::1]?|127\.[\d.]+)$/.test(host);
}

function readTrustProxy(value: string): Config['trustProxy'] {
  if (value === 'true' || value === 'false') return value === 'true';
  if (/^\d{1,2}$/.test(value)) return Number(value);
  if (value.split(',').every((part) => isProxyRange(part.trim()))) return value;
  throw invalid('TRUST_PROXY', 'true, false, un número de proxies o una lista de direcciones');
}

function isProxyRange(range: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(range)) return true;
  const [, address = '', prefix = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(range) ?? [];
  return isIP(address) !== 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
}

function readLogLevel(value: string): Config['logLevel'] {
  const level = LOG_LEVELS.find((candidate) => candidate === value);
  if (!level) throw invalid('LOG_LEVEL', `uno de estos: ${LOG_LEVELS.join(', ')}`);
  return level;
}
