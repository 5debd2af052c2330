interface ErrorBody {
  code?: string;
  status?: string;
  message?: string;
  fields?: Record<string, string>;
}

/** A request that failed. Its message is ready to show; a status of 0 means that no reply came. */
export class ApiError extends Error {
  readonly code: string;
  readonly isMaintenance: boolean;
  /** The server's own words, if it gave any. */
  readonly serverText: string | undefined;
  /** The cause alone, with no status in front, to show beside a form. */
  readonly detail: string;
  readonly fields: Record<string, string>;

  constructor(
    readonly status: number,
    statusText: string,
    body: ErrorBody = {},
  ) {
    const isMaintenance = status === 503 && body.status === 'maintenance';
    super(
      isMaintenance
        ? body.message || 'El sistema está en mantenimiento'
        : describe(status, statusText, body),
    );
    this.code = body.code ?? 'unknown';
    this.isMaintenance = isMaintenance;
    this.serverText = body.message || undefined;
    this.detail =
      status === 0 || isMaintenance
        ? this.message
        : body.message || statusText || 'Error desconocido';
    this.fields = body.fields ?? {};
  }

  /** Signing in and out report a refusal with no status in front. */
  get signInText(): string {
    return this.status >= 500 ? this.message : this.detail;
  }

  /** Whether what the request acted on has changed since the screen loaded it. */
  get isStale(): boolean {
    return this.code === 'stale_version';
  }

  /** Whether the same request may work later. */
  get isTransient(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

function describe(status: number, statusText: string, { code, message }: ErrorBody): string {
  if (status === 0) return `Error de conexión: ${statusText}`;
  if (status >= 500) return `Error del servidor: ${statusText || 'Error interno'}`;
  if (code === 'other_user' && message) return message;
  if (status === 401) return 'No has iniciado sesión';
  return `${status}: ${message || statusText || 'Error desconocido'}`;
}
