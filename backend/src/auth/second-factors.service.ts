import { Injectable } from '@nestjs/common';
import { Secret, TOTP } from 'otpauth';
import { EntityManager, IsNull } from 'typeorm';
import { SecondFactor } from '#model/users/second-factor.entity';
import { Clock } from '#platform/clock/clock';
import { Keys } from '#platform/keys/keys';
import { newTypedCode, typedCodeHash } from '#users/typed-code';

const RECOVERY_CODES = 8;

/** Time-based one-time codes, and the recovery codes that stand in for them. */
@Injectable()
export class SecondFactors {
  constructor(
    private readonly db: EntityManager,
    private readonly keys: Keys,
    private readonly clock: Clock,
  ) {}

  async isOn(db: EntityManager, userId: number): Promise<boolean> {
    return Boolean((await db.findOneBy(SecondFactor, { userId }))?.confirmedAt);
  }

  /** A new secret, which counts only once it is confirmed. */
  async begin(
    tx: EntityManager,
    userId: number,
    names: { issuer: string; label: string },
  ): Promise<{ secret: string; uri: string }> {
    // In the address that an authenticator reads, a colon ends the issuer even when it is escaped.
    const [issuer, label] = [names.issuer, names.label].map((name) =>
      name.replace(/\s*:\s*/g, ' - '),
    );
    const totp = new TOTP({ issuer, label, secret: new Secret({ size: 20 }) });
    await tx.delete(SecondFactor, { userId, confirmedAt: IsNull() });
    await tx.insert(SecondFactor, {
      userId,
      secret: this.keys.encrypt(totp.secret.base32, `totp:${userId}`),
    });
    return { secret: totp.secret.base32, uri: totp.toString() };
  }

  /** The recovery codes, or nothing if the code is wrong. */
  async confirm(tx: EntityManager, userId: number, code: string): Promise<string[] | undefined> {
    const factor = await tx.findOneBy(SecondFactor, { userId, confirmedAt: IsNull() });
    const lastStep = factor ? this.stepOf(factor, code) : undefined;
    if (lastStep === undefined) return undefined;
    const codes = Array.from({ length: RECOVERY_CODES }, newTypedCode);
    await tx.update(SecondFactor, userId, {
      confirmedAt: this.clock.now(),
      lastStep,
      recoveryCodeHashes: codes.map(typedCodeHash),
    });
    return codes;
  }

  /** Takes an app's code or a recovery code. Either works once. */
  accept(userId: number, code: string): Promise<boolean> {
    return this.db.transaction(async (tx) => {
      const factor = await tx.findOne(SecondFactor, {
        where: { userId },
        lock: { mode: 'pessimistic_write' },
      });
      if (!factor?.confirmedAt) return false;
      const step = this.stepOf(factor, code);
      const left = factor.recoveryCodeHashes.filter((hash) => hash !== typedCodeHash(code));
      if (step === undefined && left.length === factor.recoveryCodeHashes.length) return false;
      await tx.update(SecondFactor, userId, {
        lastStep: step ?? factor.lastStep,
        recoveryCodeHashes: left,
      });
      return true;
    });
  }

  /** The unused time step that the code belongs to, allowing for a clock one step out. */
  private stepOf({ userId, secret, lastStep }: SecondFactor, code: string): number | undefined {
    const token = code.replace(/\s/g, '');
    if (!/^\d{6}$/.test(token)) return undefined;
    const totp = new TOTP({ secret: this.keys.decrypt(secret, `totp:${userId}`) });
    const timestamp = this.clock.wallNow().getTime();
    const delta = totp.validate({ token, timestamp, window: 1 });
    const step = delta === null ? 0 : totp.counter({ timestamp }) + delta;
    return step > lastStep ? step : undefined;
  }
}
