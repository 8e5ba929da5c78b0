import { bytes, isSecret, toBase64Url } from "./secrets.ts";

/** The most that the Workers runtime allows. */
const ITERATIONS = 100_000;

/** "ITERATIONS$SALT$HASH", so that a hash made with another count can still be checked. */
async function derive(password: string, salt: string, iterations: number): Promise<string> {
  const material = bytes(password.normalize("NFKC"));
  const key = await crypto.subtle.importKey("raw", material, "PBKDF2", false, ["deriveBits"]);
  const algorithm = { name: "PBKDF2", hash: "SHA-256", salt: bytes(salt), iterations };
  return [iterations, salt, toBase64Url(await crypto.subtle.deriveBits(algorithm, key, 256))].join("$");
}

export const hashPassword = (password: string): Promise<string> => derive(password, crypto.randomUUID(), ITERATIONS);

/** Takes as long without a hash, so that the time does not tell which names exist. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [iterations = ITERATIONS, salt = "none"] = hash?.split("$") ?? [];
  return isSecret(await derive(password, salt, Number(iterations)), hash ?? "");
}
