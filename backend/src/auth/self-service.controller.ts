import { Body, Controller, Get, HttpCode, Ip, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Public } from '#platform/access/access.decorators';
import { CodeOfferDto } from '#users/codes/registration-code.dto';
import { RegistrationCodes } from '#users/codes/registration-codes.service';
import {
  AddressDto,
  CodeDto,
  InviteeDto,
  RegisterDto,
  RegisteredDto,
  ResetPasswordDto,
  TokenDto,
} from '#users/enrolment.dto';
import { PasswordResetService } from '#users/password-reset.service';
import { RegistrationService } from '#users/registration.service';
import { KnownBrowsers } from './known-browsers.service.js';

@ApiTags('self-service')
@Controller()
export class SelfServiceController {
  constructor(
    private readonly codes: RegistrationCodes,
    private readonly registration: RegistrationService,
    private readonly resets: PasswordResetService,
    private readonly browsers: KnownBrowsers,
  ) {}

  /** Says what a registration code offers. */
  @Post('verify-code')
  @HttpCode(200)
  @Public()
  verifyCode(@Body() { code }: CodeDto, @Ip() address: string): Promise<CodeOfferDto> {
    return this.codes.check(code, address);
  }

  /** Creates an account with a registration code, or with an address of an admitted domain. */
  @Post('register')
  @HttpCode(200)
  @Public()
  register(@Body() account: RegisterDto, @Ip() address: string): Promise<RegisteredDto> {
    return this.registration.register(account, address);
  }

  /** Verifies an address with a mailed link. */
  @Post('verify-email')
  @HttpCode(200)
  @Public()
  verifyEmail(@Body() { token }: TokenDto): Promise<void> {
    return this.registration.verifyEmail(token);
  }

  /** Mails another verification link, if the address has an account that needs it. */
  @Post('verify-email/resend')
  @HttpCode(200)
  @Public()
  resendVerification(@Body() { email }: AddressDto, @Ip() address: string): Promise<void> {
    return this.registration.resendVerification(email, address);
  }

  /** Mails a link to choose a new password, if the address has an account. */
  @Post('forgot-password')
  @HttpCode(200)
  @Public()
  requestPasswordReset(@Body() { email }: AddressDto, @Ip() address: string): Promise<void> {
    return this.resets.request(email, address);
  }

  /** Says whose password a link resets. */
  @Get('reset-password')
  @Public()
  getPasswordReset(@Query() { token }: TokenDto): Promise<InviteeDto> {
    return this.resets.describe(token);
  }

  /** Sets a new password with such a link, and ends the account's sessions. */
  @Post('reset-password')
  @HttpCode(200)
  @Public()
  async resetPassword(@Body() reset: ResetPasswordDto, @Req() request: Request): Promise<void> {
    // Remembering this browser lets the owner in even while strangers are guessing their password.
    this.browsers.remember(request, await this.resets.reset(reset, request.ip));
  }
}
