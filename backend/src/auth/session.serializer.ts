import { Injectable } from '@nestjs/common';
import { PassportSerializer } from '@nestjs/passport';
import { SignInsService } from './sign-ins.service.js';

type Done<Value> = (error: unknown, value?: Value) => void;

@Injectable()
export class SessionSerializer extends PassportSerializer {
  constructor(private readonly signIns: SignInsService) {
    super();
  }

  serializeUser(user: Express.User, done: Done<number>): void {
    done(null, user.signInId);
  }

  deserializeUser(signInId: number, done: Done<Express.User | false>): void {
    this.signIns.restore(signInId).then((user) => done(null, user ?? false), done);
  }
}
