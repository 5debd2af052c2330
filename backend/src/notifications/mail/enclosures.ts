import { Injectable } from '@nestjs/common';

export interface Enclosure {
  kind: 'certificado';
  id: number;
  fileName: string;
}

type Draw = (id: number) => Promise<Uint8Array>;

/** Lets a step attach its documents to mail. The outbox stores only what names each one. */
@Injectable()
export class Enclosures {
  private readonly drawers = new Map<Enclosure['kind'], Draw>();

  register(kind: Enclosure['kind'], draw: Draw): void {
    this.drawers.set(kind, draw);
  }

  async fileOf({ kind, id, fileName }: Enclosure): Promise<{ filename: string; content: Buffer }> {
    const draw = this.drawers.get(kind) as Draw;
    return { filename: fileName, content: Buffer.from(await draw(id)) };
  }
}
