/** The grounds of article 23.2 of Ley 40/2015, by their letter there. */
export const ABSTENTION_GROUNDS = {
  a: 'Interés personal en el asunto, o un litigio pendiente con alguien interesado',
  b: 'Matrimonio, pareja, parentesco cercano o despacho compartido con alguien interesado',
  c: 'Amistad íntima o enemistad manifiesta con alguien interesado',
  d: 'Haber intervenido en el procedimiento como perito o testigo',
  e: 'Relación de servicio con alguien interesado, o servicios prestados en los dos últimos años',
} as const;

export type AbstentionGround = keyof typeof ABSTENTION_GROUNDS;
