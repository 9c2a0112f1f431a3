import { test } from "node:test";

/** A test that only ./test --full runs. */
export const fullTest = process.env.CLEW_FULL ? test : () => {};
