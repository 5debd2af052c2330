import { Injectable } from '@nestjs/common';
import { PassportSerializer } from '@nestjs/passport';

type Done<Value> = (error: unknown, value?: Value) => void;

@Injectable()
export class SessionSerializer extends PassportSerializer {
  serializeUser(user: Express.User, done: Done<number>): void {
    done(null, user.signInId);
  }

  /** The session store has already looked it up. */
  deserializeUser(user: Express.User, done: Done<Express.User>): void {
    done(null, user);
  }
}
