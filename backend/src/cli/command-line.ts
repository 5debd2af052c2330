import { parseArgs } from 'node:util';
import { loadConfig, type Config } from '../platform/config/config.js';
import { StartupError } from '../platform/startup-error.js';

const USAGE = `Uso: red-fp ORDEN [--demo]

  start   Pone en marcha el portal.
  admin   Da un enlace de un solo uso para crear o recuperar un administrador.

  --demo  Usa los datos de ejemplo, que se guardan aparte.`;

// Loaded on demand, so that a bad setting is reported at once.
const COMMANDS: Record<string, (config: Config) => Promise<void>> = {
  start: async (config) => (await import('./start.command.js')).start(config),
  admin: async (config) => (await import('./admin.command.js')).admin(config),
};

export async function runCommandLine(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { demo: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  const command = Object.entries(COMMANDS).find(([name]) => name === positionals.join(' '))?.[1];
  if (
    !command ||
    Object.entries(values).some(([flag, value]) => flag !== 'demo' || value !== true)
  ) {
    console.error(USAGE);
    process.exitCode = 2;
    return;
  }
  try {
    await command(loadConfig(process.env, values.demo === true));
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
