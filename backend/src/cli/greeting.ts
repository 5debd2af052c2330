import { DEMO_PASSWORD } from '#demo/sample-people';
import type { Config } from '#platform/config/config';

/** Tells the operator that the portal is serving. */
export function greet(config: Config, remarks: readonly string[]): void {
  console.log(`Red de Innovación FP está en marcha: ${config.publicUrl}`);
  console.log(`Carpeta de datos: ${config.dataDir}`);
  if (config.demo)
    console.log(`Datos de ejemplo: todas las cuentas usan la contraseña ${DEMO_PASSWORD}`);
  for (const remark of remarks) console.log(remark);
  console.log('Ctrl-C lo detiene.');
}
