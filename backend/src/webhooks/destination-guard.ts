// An administrador must not be able to make the portal call the network that it runs in.
import ipaddr from 'ipaddr.js';
import type { Config } from '#platform/config/config';

export type Allowance = Pick<Config, 'webhookHosts' | 'demo'>;

const ASK_OPERATOR = 'Quien opera el portal puede permitirlo en WEBHOOK_ALLOWED_HOSTS.';
const PRIVATE = `Es un servidor de una red privada. ${ASK_OPERATOR}`;

/** IPv6 addresses outside this range are not in use on the internet, whatever else they embed. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

/** In Spanish: why the portal will not call an address, as far as its text tells. */
export function urlRefusal(url: URL, { webhookHosts, demo }: Allowance): string | undefined {
  if (!/^https?:$/.test(url.protocol)) return 'Debe empezar por https://.';
  if (url.username || url.password)
    return 'No puede llevar usuario ni contraseña: cada envío va firmado.';
  if (webhookHosts.includes(url.hostname)) return undefined;
  // Anybody can be the administrador of the sample data.
  if (demo) return `La demostración no llama a otros servidores. ${ASK_OPERATOR}`;
  const host = url.hostname.replace(/^\[|[\].]$/g, '');
  if (ipaddr.isValid(host) ? !isPublic(host) : /(^|\.)localhost$/.test(host)) return PRIVATE;
  return url.protocol === 'https:' ? undefined : 'Debe empezar por https://.';
}

/** The same for what a name resolves to. One private address among them is enough to refuse it. */
export function addressRefusal(
  hostname: string,
  addresses: readonly string[],
  { webhookHosts }: Allowance,
): string | undefined {
  return webhookHosts.includes(hostname) || addresses.every(isPublic) ? undefined : PRIVATE;
}

export function redirectRefusal(target: URL, allowance: Allowance): string | undefined {
  return allowance.webhookHosts.includes(target.hostname)
    ? urlRefusal(target, allowance)
    : 'Ha respondido con una redirección, que el portal no sigue: pon la dirección definitiva.';
}
