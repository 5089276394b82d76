// Encryption under a teacher's code. `crypto.subtle` will not do: it is missing from a page that is
// served over plain http, and it is asynchronous, while each action is stored as it is made.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { scryptAsync } from "@noble/hashes/scrypt.js";
import * as v from "valibot";
import { fromBase64, toBase64 } from "../base64";

/** Each guess takes 64 MiB. What is stored opens only with these very numbers. */
const COST = { N: 2 ** 16, r: 8, p: 2, dkLen: 32 };

const withNonce = managedNonce(xchacha20poly1305);

/** An encrypted row. The code alone opens it, so damage to one row spares the others. */
export const sealed = v.object({
  /** The id of the desk that it belongs to. */
  desk: v.string(),
  salt: v.string(),
  /** The nonce, the encrypted JSON and its tag, in base64. */
  data: v.string(),
});

export type Sealed = v.InferOutput<typeof sealed>;

export class Cipher {
  private readonly opened = new WeakMap<Sealed, object | undefined>();

  private constructor(
    private readonly key: Uint8Array,
    private readonly salt: string,
  ) {}

  static async derive(code: string, salt: string): Promise<Cipher> {
    return new Cipher(await scryptAsync(code, salt, COST), salt);
  }

  seal(desk: string, value: object): Sealed {
    const bytes = withNonce(this.key).encrypt(new TextEncoder().encode(JSON.stringify(value)));
    const row = { desk, salt: this.salt, data: toBase64(bytes) };
    this.opened.set(row, value);
    return row;
  }

  /** The same object each time, or nothing for a row that is damaged or under another code. */
  open(row: Sealed): object | undefined {
    if (!this.opened.has(row)) this.opened.set(row, this.decrypt(row));
    return this.opened.get(row);
  }

  private decrypt({ data }: Sealed): object | undefined {
    try {
      const bytes = withNonce(this.key).decrypt(fromBase64(data));
      return JSON.parse(new TextDecoder().decode(bytes)) as object;
    } catch {
      return undefined;
    }
  }
}
