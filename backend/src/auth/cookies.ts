import type { Config } from '#platform/config/config';

interface OwnCookie {
  name: string;
  options: { httpOnly: true; secure: boolean; path: '/' };
}

/**
 * Under https a cookie's name takes the prefix `__Host-`, so that no other site of the same domain
 * can set it. Browsers refuse that prefix over plain http, which the portal also serves on a LAN.
 */
export function ownCookie({ publicUrl }: Config, name: string): OwnCookie {
  const secure = publicUrl.startsWith('https:');
  return { name: secure ? `__Host-${name}` : name, options: { httpOnly: true, secure, path: '/' } };
}
