import path from 'node:path';
import { parseArgs } from 'node:util';
import { type Config, loadConfig } from '#platform/config/config';
import { StartupError } from '#platform/startup-error';

const USAGE = `Uso: red-fp ORDEN [--demo]

  start             Pone en marcha el portal.
  admin             Da un enlace de un solo uso para crear o recuperar un administrador.
  backup ARCHIVO    Copia la base de datos y los archivos, aunque el portal esté en marcha.
  restore ARCHIVO   Carga una copia en un portal vacío y detenido.
  verify [ARCHIVO]  Comprueba los archivos y los sellos del portal, o que una copia está entera.
  rotate-secret     Cambia la clave de un portal detenido, sin perder nada de lo que protege.
  take-store        Hace suyo el almacén de archivos de un portal que ya no va a funcionar.

  --demo            Usa los datos de ejemplo, que se guardan aparte.
  --exact           Con restore: lo deja todo como estaba, para trasladar un portal detenido.
  --take-store      Con restore: hace suyo el almacén de archivos, aunque sea de otro portal.
  --new-secret      Con restore: sigue adelante aunque se haya perdido SECRET_KEY.`;

type Command = (config: Config, file: string, flags: string[]) => Promise<void>;

const RESTORE_FLAGS = ['new-secret', 'exact', 'take-store'];

// Each command is loaded on demand, so that a bad setting is reported at once.
const COMMANDS: Record<string, Command> = {
  start: async (config) => (await import('./start.command.js')).start(config),
  admin: async (config) => (await import('./admin.command.js')).admin(config),
  'backup FILE': async (config, file) => (await import('./backup.command.js')).backup(config, file),
  'restore FILE': async (config, file, flags) =>
    (await import('./restore.command.js')).restore(config, file, {
      newSecret: flags.includes('new-secret'),
      exact: flags.includes('exact'),
      takesStore: flags.includes('take-store'),
    }),
  'take-store': async (config) => (await import('./take-store.command.js')).takeOverStore(config),
  'rotate-secret': async (config) => (await import('./rotate-secret.command.js')).rotate(config),
  verify: async (config) => (await import('./verify.command.js')).verify(config),
  'verify FILE': async (config, file) =>
    (await import('./verify.command.js')).verifyArchive(config, file),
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
  const shape = [name, ...files.map(() => 'FILE')].join(' ');
  const command = Object.entries(COMMANDS).find(([known]) => known === shape)?.[1];
  const given = Object.keys(flags);
  const allowed = shape === 'restore FILE' ? RESTORE_FLAGS : [];
  if (
    !command ||
    given.some((flag) => !allowed.includes(flag)) ||
    Object.values(values).some((value) => value !== true)
  ) {
    console.error(USAGE);
    process.exitCode = 2;
    return;
  }
  try {
    await command(loadConfig(process.env, demo === true), path.resolve(files[0] ?? ''), given);
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
