const FAULTS: Record<string, string> = {
  unavailable:
    'El servicio de cuentas corporativas no responde. Inténtalo dentro de unos minutos, o usa tu contraseña del portal si tienes una.',
  denied: 'Has cancelado el acceso con tu cuenta corporativa, o tu organización no lo permite.',
};

/** Words the `fallo` with which the server sends the browser back from the provider. */
export function ssoFaultText(fault: string): string {
  return Object.hasOwn(FAULTS, fault)
    ? (FAULTS[fault] as string)
    : 'La respuesta de tu proveedor no es válida o ya se ha usado. Vuelve a intentarlo.';
}
