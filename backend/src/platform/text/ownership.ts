// The browser runs this file too, so it imports nothing from Node.

export const OWNERSHIPS = ['publico', 'concertado', 'privado'] as const;
export type Ownership = (typeof OWNERSHIPS)[number];

export const OWNERSHIP_LABELS: Record<Ownership, string> = {
  publico: 'Público',
  concertado: 'Concertado',
  privado: 'Privado',
};
