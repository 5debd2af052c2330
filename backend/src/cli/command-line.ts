import path from 'node:path';
import { parseArgs } from 'node:util';
import { type Config, loadConfig } from '../platform/config/config.js';
import { StartupError } from '../platform/startup-error.js';

const USAGE = `Uso: red-fp ORDEN [--demo]

  start             Pone en marcha el portal.
  admin             Da un enlace de un solo uso para crear o recuperar un administrador.
  backup ARCHIVO    Copia la base de datos y los archivos, aunque el portal esté en marcha.
  restore ARCHIVO   Carga una copia en un portal vacío y detenido.
  verify [ARCHIVO]  Comprueba los archivos y los sellos del portal, o que una copia está entera.

  --demo            Usa los datos de ejemplo, que se guardan aparte.
  --new-secret      Con restore: sigue adelante aunque se haya perdido SECRET_KEY.`;

type Command = (config: Config, file: string) => Promise<void>;

// By their shape. Loaded on demand, so that a bad setting is reported at once.
const COMMANDS: Record<string, Command> = {
  start: async (config) => (await import('./start.command.js')).start(config),
  admin: async (config) => (await import('./admin.command.js')).admin(config),
  'backup FILE': async (config, file) => (await import('./backup.command.js')).backup(config, file),
  'restore FILE': async (config, file) =>
    (await import('./restore.command.js')).restore(config, file, false),
  'restore FILE --new-secret': async (config, file) =>
    (await import('./restore.command.js')).restore(config, file, true),
  verify: async (config) => (await import('./verify.command.js')).verify(config),
  'verify FILE': async (_config, file) => (await import('./verify.command.js')).verifyArchive(file),
};

export async function runCommandLine(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { demo: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  const { demo = false, ...flags } = values;
  const [name, ...files] = positionals;
  const shape = [
    name,
    ...files.map(() => 'FILE'),
    ...Object.keys(flags).map((flag) => `--${flag}`),
  ];
  const command = Object.entries(COMMANDS).find(([known]) => known === shape.join(' '))?.[1];
  if (!command || Object.values(values).some((value) => value !== true)) {
    console.error(USAGE);
    process.exitCode = 2;
    return;
  }
  try {
    await command(loadConfig(process.env, demo === true), path.resolve(files[0] ?? ''));
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
