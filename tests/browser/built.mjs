// The build that is tested: the one that is shipped, or with CLEW_DRAFT the one of `./run web --draft`.
import { join } from "node:path";
import { root } from "../cli/clew.mjs";

export const isDraft = Boolean(process.env.CLEW_DRAFT);
const suffix = isDraft ? "-draft" : "";
export const build = join(root, `build/wasm${suffix}`);
export const site = join(root, `build/web${suffix}`);
