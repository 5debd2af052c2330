import { StartupError } from '#platform/startup-error';

export function invalid(name: string, expected: string): StartupError {
  return new StartupError(`El valor de ${name} no es válido: debe ser ${expected}.`);
}
