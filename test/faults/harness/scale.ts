/** `vitest --mode long` runs the long part. */
export const IS_LONG = process.env.MODE === "long";

export const SEED = Number(process.env.FAULTS_SEED ?? 1);

export const sized = <Size>(quick: Size, long: Size): Size => (IS_LONG ? long : quick);
